import '../../reproduce/allowed-after-cancel.js';
