export { loadAgents } from './agents.js';
export { loadMemories } from './memories.js';
export { loadPlugin, type Plugin } from './plugin.js';
export { loadSkills } from './skills.js';
