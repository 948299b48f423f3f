import '../../reproduce/other-provider.js';
