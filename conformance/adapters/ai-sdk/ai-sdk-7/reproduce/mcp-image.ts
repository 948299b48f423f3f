import '../../reproduce/mcp-image.js';
