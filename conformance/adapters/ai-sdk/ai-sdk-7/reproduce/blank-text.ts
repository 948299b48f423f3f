import '../../reproduce/blank-text.js';
