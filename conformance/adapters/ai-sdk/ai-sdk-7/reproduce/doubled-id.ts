import '../../reproduce/doubled-id.js';
