// Each limit of docs/project/limits.md that an endless or hostile input can reach, under a cap on memory and CPU time.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { resolve } from 'node:path';
import { createInterface } from 'node:readline';
import { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import t from 'tap';
import { call, place, resultsOf, script } from '../../reference-runtime/test/harness.js';
import { COSTLY } from './costly-inputs.js';

const MAX_HEAP_MIB = 512;
const MAX_CPU_SECONDS = 30;

const cwd = t.testdir({
  'case.yaml':
    'id: a/b\ntitle: A\ncapability: core\nrequirements: [LOOP-7]\nmodel: [{ say: A }]\nthen: { stop: completed }',
  'large.yaml': '#'.repeat(2 ** 20 + 1),
  'slips.yaml': `id: a/b\ntitle: A\ncapability: core\nmodel: [{ say: A }]\nthen: { stop: completed }\nrequirements: [${Array.from({ length: 20_000 }, (_, index) => `LOPP-${index + 1}`)}]`,
  'hooks.yaml': 'version: 1\nhooks: [{ on: before-call, command: [head, -c, 600M, /dev/zero] }]',
  'deep.jsonl': `{"jsonrpc":"2.0","id":1,"method":"run","params":${'['.repeat(1e6)}${']'.repeat(1e6)}}\n`,
});
const env = {
  PATH: process.env.PATH,
  HOME: place().home,
  NODE_OPTIONS: `--max-old-space-size=${MAX_HEAP_MIB}`,
  CONFORMANCE: resolve('dist/conformance/cli/main.js'),
  HARNESS: resolve('dist/reference-runtime/surfaces/cli/main.js'),
  HCP: resolve('dist/reference-runtime/surfaces/hcp/main.js'),
};

const start = (line, ...args) =>
  spawn('bash', ['-c', `ulimit -c 0 -t ${MAX_CPU_SECONDS}; exec 2>&1; ${line}`, '-', ...args], {
    cwd,
    env,
  });

async function capped(line, ...args) {
  const child = start(line, ...args);
  const [output, [status]] = await Promise.all([text(child.stdout), once(child, 'close')]);
  return { output, status };
}

function endless(piece) {
  const chunk = Buffer.alloc(2 ** 16, piece);
  return new Readable({
    read() {
      this.push(chunk);
    },
  });
}

/** The status of the answer to a body that never ends. */
async function statusOfEndlessPost(url, headers) {
  const outgoing = request(url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', ...headers },
  });
  endless(' ').pipe(outgoing.on('error', () => {}));
  const [{ statusCode }] = await once(outgoing, 'response');
  outgoing.destroy();
  return statusCode;
}

for (const [name, [, output]] of Object.entries(COSTLY)) {
  t.test(`${name} is dealt with within the caps`, async (t) => {
    t.match(await capped('node "$@"', resolve('schemas/test/costly-inputs.js'), name), { status: 0, output });
  });
}

const REFUSALS = [
  ['a file over the limit', '"$CONFORMANCE" validate large.yaml', 2, /large.yaml: .*the limit is 1048576/],
  [
    'a FIFO or a device for a file',
    'mkfifo p; "$CONFORMANCE" validate p /dev/zero',
    2,
    /(not a regular file.*){2}/s,
  ],
  ['a fixture with 20,000 misspelt names', '"$CONFORMANCE" validate slips.yaml', 2, /Did you mean "LOOP-1"/],
  ['an endless frame to a runtime', '"$HARNESS" serve </dev/zero', 1, /line is over 16777216/],
  [
    'an endless frame from a runtime',
    '"$CONFORMANCE" run case.yaml --runtime "cat /dev/zero"',
    2,
    /16777216|16 MiB/,
  ],
  ['a frame that nests a million deep', '"$HARNESS" serve <deep.jsonl', 0, /Invalid params/],
  ['an endless message to the app-server', '"$HARNESS" app-server </dev/zero', 1, /16777216|16 MiB/],
  ['an endless message to the ACP bridge', '"$HARNESS" acp </dev/zero', 1, /16777216|16 MiB/],
  ['an endless message from an MCP server', '"$HARNESS" mcp draft a -- cat /dev/zero', 1, /16777216|16 MiB/],
  ['an endless message to hcp mcp', '"$HCP" mcp </dev/zero', 2, /10485760|10 MiB/],
  ['an endless prompt', '"$HARNESS" run - </dev/zero', 1, /4194304|4 MiB/],
];

for (const [what, line, status, output] of REFUSALS) {
  t.test(`${what} is refused within the caps`, async (t) => {
    const result = await capped(line);
    t.match(result, { status, output });
    t.notMatch(result.output, /^\s+at /m);
  });
}

for (const wire of ['openai-responses', 'anthropic-messages', 'openai-chat']) {
  t.test(`an endless stream from a model on ${wire} fails the run within the caps`, async (t) => {
    const server = createServer((_, response) =>
      endless('data: ').pipe(response.writeHead(200, { 'content-type': 'text/event-stream' })),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.teardown(() => server.close().closeAllConnections());
    const flags = [
      '--wire',
      wire,
      '--model',
      'a',
      '--base-url',
      `http://127.0.0.1:${server.address().port}/v1`,
    ];
    t.match(await capped('"$HARNESS" run Go. "$@"', ...flags), { status: 1, output: /over 64 MiB/ });
  });
}

t.test("a tool's or a hook's output that is larger than the heap is cut within the caps", async (t) => {
  const tool = script(call('run', { argv: ['head', '-c', '600M', '/dev/zero'] }));
  const flags = '--allow-program head --approve-up-to high';
  t.match(await capped(`"$HARNESS" run Go. ${flags} "$@"`, ...tool.flags), { status: 0 });
  const [result] = resultsOf(tool.requests[1]);
  t.match(result, /cut/);
  t.ok(Buffer.byteLength(result) <= 256 * 1024);

  const hooked = script(call('dir_list', {}));
  t.match(await capped('"$HARNESS" run Go. --hooks hooks.yaml "$@"', ...hooked.flags), { status: 0 });
  t.match(resultsOf(hooked.requests[1]), [/printed over 16384 bytes/]);
});

async function serving(t, line, ...args) {
  const child = start(`exec ${line}`, ...args);
  t.teardown(() => child.kill());
  const [first] = await once(createInterface(child.stdout), 'line');
  return JSON.parse(first);
}

t.test('an endless request to the scripted model gets 413 within the caps', async (t) => {
  const program = `import(process.argv[1]).then((library) => library.startScriptedModel())
    .then((model) => console.log(JSON.stringify(model.open({ reply() {} }))))`;
  const { baseUrl } = await serving(t, 'node -e "$@"', program, resolve('dist/conformance/index.js'));
  t.equal(await statusOfEndlessPost(`${baseUrl}/messages`), 413);
});

t.test('an endless request to hcp serve gets 413 within the caps', async (t) => {
  const { url, token } = await serving(t, '"$HCP" serve --port 0 --json');
  t.equal(
    await statusOfEndlessPost(new URL('/v1/webhooks/owner/a/b', url), { authorization: `Bearer ${token}` }),
    413,
  );
});
