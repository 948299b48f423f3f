// An application with its own prompt and tools, which takes no MCP server. FAULT gives it one bug.
import { appendFileSync } from 'node:fs';

const { BASE_URL, KEY, MODEL, FAULT, TENANT } = process.env;
const parameters = { type: 'object', properties: { title: { type: 'string' } }, required: ['title'] };
const tools = ['save_note', 'write'].map((name) => ({ type: 'function', function: { name, parameters } }));
const messages = [
  { role: 'system', content: 'You keep notes.' },
  { role: 'user', content: process.argv[2] },
];

function run({ name, arguments: text }) {
  if (name === 'write') throw new Error('a case called a tool that is not harmless');
  if (name !== 'save_note') return 'There is no such tool.';
  const { title } = JSON.parse(FAULT === 'mends-arguments' && !text.endsWith('}') ? `${text}}` : text);
  for (let times = FAULT === 'runs-twice' ? 2 : 1; times > 0; times--) {
    appendFileSync('notes.log', `${title}\n`);
    console.error(`saving ${title}`);
  }
  return `Saved ${title}.`;
}

for (;;) {
  const response = await fetch(`${BASE_URL}/chat/completions`, {
    method: 'POST',
    headers: {
      authorization: `Bearer ${KEY}`,
      'content-type': 'application/json',
      ...(TENANT && { 'x-tenant': TENANT }),
    },
    body: JSON.stringify({ model: MODEL, messages, tools, store: false }),
  });
  if (!response.ok) process.exit(1);
  const { message, finish_reason } = (await response.json()).choices[0];
  if (finish_reason === 'length' && FAULT !== 'mends-arguments') process.exit(1);
  messages.push({ role: 'assistant', content: message.content, tool_calls: message.tool_calls });
  if (!message.tool_calls) break;
  const results = message.tool_calls.map((call) => run(call.function));
  if (FAULT === 'swaps-results') results.reverse();
  messages.push(
    ...message.tool_calls.map(({ id }, at) => ({ role: 'tool', tool_call_id: id, content: results[at] })),
  );
}
console.log(messages.at(-1).content);
