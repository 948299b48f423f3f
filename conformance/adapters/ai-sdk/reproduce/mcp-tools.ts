import { longName, reproduceWithServer, stuckCursor, unionSchema } from '../../mcp-scenarios.js';
import { ALL_WIRES } from '../../reproduction.js';
import { connect } from '../plain-use.js';

await reproduceWithServer(connect, ALL_WIRES, stuckCursor);
await reproduceWithServer(connect, ['openai-chat'], longName);
await reproduceWithServer(connect, ['anthropic-messages'], unionSchema);
