import '../../reproduce/half-a-character.js';
