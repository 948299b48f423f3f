import '../../reproduce/lost-result.js';
