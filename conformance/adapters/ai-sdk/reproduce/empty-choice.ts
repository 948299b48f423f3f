import { jsonSchema, tool } from 'ai';
import { reproduce } from '../../reproduction.js';
import { EMPTY_CHOICE, emptyChoice } from '../../scenarios.js';
import { ask } from '../plain-use.js';

const tools = { write: tool({ inputSchema: jsonSchema(EMPTY_CHOICE) }) };

await reproduce((wire, baseUrl, write) => ask(wire, baseUrl, write, [], { tools }), ['gemini'], emptyChoice);
