import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';

const hello = [{ role: 'user', content: 'Hello.' }];
const call = { id: 'call_1', type: 'function', function: { name: 'look', arguments: '{}' } };

/** For each wire: its path, a minimal request, and a history whose second entry is a call with no result. */
export const WIRES = {
  'openai-responses': {
    path: '/v1/responses',
    key: 'input',
    minimal: { model: 'm', input: hello },
    unanswered: [
      ...hello,
      { type: 'function_call', call_id: 'call_1', name: 'look', arguments: '{}' },
      ...hello,
    ],
  },
  'anthropic-messages': {
    path: '/v1/messages',
    key: 'messages',
    minimal: { model: 'm', max_tokens: 64, messages: hello },
    unanswered: [
      ...hello,
      { role: 'assistant', content: [{ type: 'tool_use', id: 'call_1', name: 'look', input: {} }] },
      ...hello,
    ],
  },
  'openai-chat': {
    path: '/v1/chat/completions',
    key: 'messages',
    minimal: { model: 'm', messages: hello },
    unanswered: [...hello, { role: 'assistant', tool_calls: [call] }, ...hello],
  },
  gemini: {
    path: '/v1beta/models/m:generateContent',
    key: 'contents',
    minimal: { contents: [{ role: 'user', parts: [{ text: 'Hello.' }] }] },
    unanswered: [
      { role: 'user', parts: [{ text: 'Hello.' }] },
      { role: 'model', parts: [{ functionCall: { name: 'look', args: {} } }] },
      { role: 'user', parts: [{ text: 'Hello.' }] },
    ],
  },
};

export async function send(url, body, { method = 'POST', headers } = {}) {
  const response = await fetch(url, {
    method,
    headers,
    body: typeof body === 'string' ? body : JSON.stringify(body),
  });
  return { status: response.status, text: await response.text() };
}

/** A command that stays up. `stop` gives its exit code and its log. */
export async function serving(t, args) {
  const child = spawn(process.execPath, ['dist/conformance/cli/main.js', ...args, '--json']);
  const closed = once(child, 'close');
  t.teardown(() => child.kill());
  let log = '';
  child.stderr.on('data', (chunk) => {
    log += chunk;
  });
  const [line] = await Promise.race([once(createInterface({ input: child.stdout }), 'line'), closed]);
  if (typeof line !== 'string') throw new Error(log);
  const stop = async () => ({ exitCode: child.kill() && (await closed)[0], log });
  return { line, url: JSON.parse(line).url, stop };
}
