// An MCP server with the fault that its first argument names.
import { writeFileSync } from 'node:fs';
import { createInterface } from 'node:readline';

const [fault, pidFile] = process.argv.slice(2);
if (pidFile) writeFileSync(pidFile, String(process.pid));
if (fault === 'exits') process.exit(7);
if (fault === 'lingers') {
  process.on('SIGTERM', () => {});
  setInterval(() => {}, 1000);
}

const names = ['die', 'stall', 'error', 'data', 'env', 'a.b', 'x'.repeat(128), 'a_b'];
const tools = names.map((name) => ({ name, inputSchema: { type: 'object', anyOf: [{}] } }));
const results = {
  error: { isError: true, content: [{ type: 'text', text: 'no room' }], structuredContent: { free: 0 } },
  data: { content: [], structuredContent: { free: 1 } },
  env: { content: [{ type: 'text', text: JSON.stringify(process.env) }] },
};
const methods = {
  initialize: ({ protocolVersion }) => ({
    protocolVersion,
    capabilities: { tools: {} },
    serverInfo: { name: 'faulty', version: '1' },
  }),
  'tools/list'({ cursor = '0' }) {
    if (fault === 'same-cursor') return { tools, nextCursor: 'again' };
    if (fault === 'drifts') return { tools: tools.slice(1) };
    const next = Number(cursor) + 3;
    return { tools: tools.slice(next - 3, next), nextCursor: next < tools.length ? String(next) : undefined };
  },
  'tools/call'({ name }) {
    if (name === 'die') process.exit(9);
    return name === 'stall' ? undefined : (results[name] ?? { content: [{ type: 'text', text: name }] });
  },
};
console.log('A banner, which is not JSON');
for await (const line of createInterface(process.stdin)) {
  const { id, method, params = {} } = JSON.parse(line);
  const result = fault !== 'silent' && methods[method]?.(params);
  if (result) console.log(JSON.stringify({ jsonrpc: '2.0', id, result }));
}
