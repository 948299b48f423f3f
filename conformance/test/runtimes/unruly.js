// Breaks the protocol in the way that its first argument names, whenever the prompt is "misbehave".
// Any other prompt gets an honest single turn. With a second argument, it logs its own and a child's pid there.
import { spawn } from 'node:child_process';
import { appendFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { capabilities } from '#dist/spec/catalogue.js';

const [manner, pidFile] = process.argv.slice(2);
const send = (message) => console.log(JSON.stringify({ jsonrpc: '2.0', ...message }));

if (pidFile) {
  const child = spawn('sleep', ['600'], { stdio: 'inherit' });
  appendFileSync(pidFile, `${process.pid}\n${child.pid}\n`);
}
console.error('last words on stderr');
if (manner === 'exits-at-once') process.exit(3);

let open = 0;
let hangs = 0;

const ROLE = { tool: 'any', arguments: {} };
const PORTABLE = {
  roles: { read: ROLE, edit: ROLE, write: ROLE, shell: ROLE, delegate: ROLE },
  mcp_transports: ['stdio', 'http'],
};

const MISBEHAVIOURS = {
  crashes: () => process.exit(7),
  hangs: () => {
    console.error('about to hang');
    if (pidFile) appendFileSync(`${pidFile}.hung`, 'now');
  },
  freezes: () => {
    console.error('about to hang');
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0);
  },
  logs: () => console.log('\u001b[2Jloading model...'),
  'logs-json': () => console.log('{"level":"info"}'),
  'floods-a-line': () => process.stdout.write('x'.repeat(20_000_000)),
  'floods-events': (_id, run_id) => {
    for (let count = 0; count < 60_000; count++)
      send({ method: 'event', params: { run_id, event: { kind: 'tick' } } });
  },
  'nests-too-deep': (_id, run_id) =>
    console.log(
      `{"jsonrpc":"2.0","id":"a","method":"tool/call","params":{"run_id":"${run_id}","name":"x","arguments":${'['.repeat(20_000)}${']'.repeat(20_000)}}}`,
    ),
  'bad-result': (id) => send({ id, result: { stop: 'done' } }),
  'bad-call': (_id, run_id) => send({ id: 'a', method: 'tool/call', params: { run_id, tool: 'x' } }),
  'wrong-run': () =>
    send({ id: 'a', method: 'tool/call', params: { run_id: 'mine', name: 'x', arguments: {} } }),
  'answers-twice': (id) => {
    send({ id, result: { stop: { kind: 'completed' } } });
    send({ id, result: { stop: { kind: 'failed' } } });
  },
  'floods-with-large-calls': async (_id, run_id) => {
    const params = { run_id, name: 'x', arguments: { text: 'x'.repeat(8_000_000) } };
    const line = `${JSON.stringify({ jsonrpc: '2.0', id: 'a', method: 'tool/call', params })}\n`;
    for (let count = 0; count < 70; count++) await new Promise((sent) => process.stdout.write(line, sent));
  },
  'answers-error': (id) => send({ id, error: { code: -32000, message: 'out of memory' } }),
};

for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  if (manner === 'echoes' && pidFile)
    appendFileSync(`${pidFile}.seen`, `${line}\n${JSON.stringify([process.env, process.argv])}\n`);
  if (method === 'initialize') {
    const supported = manner.startsWith('idles') ? [...capabilities.keys()] : ['wire.openai-chat'];
    if (manner === 'bad-hello') send({ id, result: { name: 'unruly' } });
    else if (manner !== 'mute')
      send({
        id,
        result: { runtime: { name: 'unruly', version: '1' }, supported, concurrency: 8, ...PORTABLE },
      });
  } else if (method !== 'run') {
    if (method && id !== undefined) send({ id, error: { code: -32601, message: 'unknown' } });
  } else if (manner.startsWith('idles'))
    send({ id, result: { stop: { kind: manner.slice('idles-'.length) } } });
  else if (manner === 'crashes-in-company' && open++ > 0) process.exit(9);
  else if (manner === 'hangs-at-first' && params.input === 'misbehave' && hangs++ === 0) continue;
  else if (params.input === 'misbehave' && MISBEHAVIOURS[manner]) MISBEHAVIOURS[manner](id, params.run_id);
  else {
    const body = JSON.stringify({
      model: params.model.name,
      messages: [{ role: 'user', content: params.input }],
    });
    fetch(`${params.model.base_url}/chat/completions`, { method: 'POST', body })
      .then((response) => response.json())
      .finally(() => open--)
      .then(({ choices }) =>
        send({ id, result: { stop: { kind: 'completed' }, output: choices?.[0].message.content ?? '' } }),
      );
  }
}
