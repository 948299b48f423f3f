import { type Connect, reproduceWithServer, unionSchema } from '../../mcp-scenarios.js';
import { using } from '../plain-use.js';

const connect: Connect = async (wire, baseUrl, server) => ({
  ask: () => using({ server })(wire, baseUrl, () => ''),
  close: async () => {},
});

// The library merges a union only if each of its branches has `type: object`.
await reproduceWithServer(connect, ['anthropic-messages'], unionSchema);
