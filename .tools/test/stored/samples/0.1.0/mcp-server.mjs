import { createInterface } from 'node:readline';

const results = {
  initialize: { protocolVersion: '2025-06-18', capabilities: { tools: {} }, serverInfo: { name: 'clock', version: '1' } },
  'tools/list': { tools: [{ name: 'now', description: 'Tells the time.', inputSchema: { type: 'object' } }] },
  'tools/call': { content: [{ type: 'text', text: 'It is noon.' }] },
};
for await (const line of createInterface(process.stdin)) {
  const { id, method } = JSON.parse(line);
  if (id !== undefined) console.log(JSON.stringify({ jsonrpc: '2.0', id, result: results[method] ?? {} }));
}
