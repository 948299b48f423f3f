import { readFileSync } from 'node:fs';

const { HOME, AGENT_URL, AGENT_KEY } = process.env;
const { model } = JSON.parse(readFileSync(`${HOME}/agent.json`, 'utf8'));
const response = await fetch(`${AGENT_URL}/chat/completions`, {
  method: 'POST',
  headers: { authorization: `Bearer ${AGENT_KEY}`, 'content-type': 'application/json' },
  body: JSON.stringify({ model, messages: [{ role: 'user', content: process.argv[2] }] }),
});
console.log((await response.json()).choices[0].message.content);
