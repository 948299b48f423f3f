import '../../reproduce/mcp-tools.js';
