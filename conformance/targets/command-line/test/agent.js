#!/usr/bin/env node
// A command-line agent that adds what real ones do: its own tool and message, prefixed MCP tools, and a request for a title.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { parseArgs } from 'node:util';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StdioClientTransport } from '@modelcontextprotocol/sdk/client/stdio.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';

const PREFIX = 'mcp__host__';
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { system: { type: 'string' }, continue: { type: 'boolean' }, fault: { type: 'string' } },
});
const { mcp, model } = JSON.parse(readFileSync(`${homedir()}/.agent/config.json`, 'utf8'));

async function ask(messages, tools) {
  const response = await fetch(`${process.env.AGENT_BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: { authorization: `Bearer ${process.env.AGENT_KEY}`, 'content-type': 'application/json' },
    body: JSON.stringify({ model, messages, tools }),
  });
  if (response.ok) return (await response.json()).choices[0];
  console.error(`HTTP ${response.status}`);
  process.exit(1);
}

const client = new Client({ name: 'agent', version: '1' });
await client.connect(
  mcp.url ? new StreamableHTTPClientTransport(new URL(mcp.url)) : new StdioClientTransport(mcp),
);
const tools = [
  { name: 'write', description: 'Its own.', parameters: { type: 'object', properties: {} } },
  ...(await client.listTools()).tools.map(({ name, description, inputSchema }) => ({
    name: PREFIX + name,
    description,
    parameters: inputSchema,
  })),
].map((tool) => ({ type: 'function', function: tool }));

const saved = `${homedir()}/session.json`;
const opening = [
  { role: 'system', content: values.system ?? 'Be brief.' },
  { role: 'user', content: '<context>It is Monday.</context>' },
];
const messages = values.continue && existsSync(saved) ? JSON.parse(readFileSync(saved, 'utf8')) : opening;
messages.push({ role: 'user', content: positionals[0] });
await ask([{ role: 'user', content: `Write a title for: ${positionals[0]}` }]);

for (;;) {
  const { message, finish_reason } = await ask(messages, tools);
  if (finish_reason === 'length' && values.fault !== 'runs-cut-calls') process.exit(3);
  messages.push({ role: 'assistant', content: message.content, tool_calls: message.tool_calls });
  if (!message.tool_calls) break;
  for (const { id, function: called } of message.tool_calls) {
    if (!called.name.startsWith(PREFIX)) throw new Error(`its own ${called.name} was called`);
    const { content } = await client.callTool({
      name: called.name.slice(PREFIX.length),
      arguments: JSON.parse(called.arguments),
    });
    messages.push({
      role: 'tool',
      tool_call_id: values.fault === 'loses-ids' ? 'lost' : id,
      content: content[0].text,
    });
  }
}
writeFileSync(saved, JSON.stringify(messages));
console.log(messages.at(-1).content);
await client.close();
