// Shells that work but for one thing.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import t from 'tap';
import { shellService } from '#dist/reference-runtime/surfaces/serve/shell-service.js';
import { testFaults } from './one-fault.js';

const settings = (change) => ({
  open: (params, next) => next({ ...params, settings: { ...params.settings, ...change(params.settings) } }),
});
const limits = (changed) => settings((given) => ({ limits: { ...given.limits, ...changed } }));
const script = (change) => ({ exec: (params, next) => next({ ...params, script: change(params.script) }) });
const outcome = (change) => ({
  async exec(params, next) {
    const answer = await next(params);
    return { ...answer, ...change(answer) };
  },
});
const builtinCall = (change) => ({
  builtin: (params, next) => next({ ...params, call: { ...params.call, ...change(params.call) } }),
});
const builtinReply = (change) => ({
  builtin: async (params, next) => ({ ...(await next(params)), ...change }),
});
const request = (change) => ({
  fetch: (params, next) => next({ ...params, request: { ...params.request, ...change } }),
});
const mounts = (change) =>
  settings((given) => ({ mounts: given.mounts?.map((mount) => ({ ...mount, ...change(mount) })) }));
const allowed = (change) => settings(({ allow_urls }) => ({ allow_urls: allow_urls?.map(change) }));

/** After a script that stopped so, the rest of it runs all the same. */
const runsOn = (stop, rest) => ({
  async exec(params, next) {
    const answer = await next(params);
    if (answer.stop !== stop) return answer;
    return { ...answer, stdout: answer.stdout + (await next({ ...params, script: rest })).stdout };
  },
});
/** Once a script has stopped so, every later one does. */
const stuck = (stop) => ({
  async exec(params, next, { memory }) {
    const answer = memory[params.run_id] ?? (await next(params));
    if (answer.stop === stop) memory[params.run_id] = answer;
    return answer;
  },
});
const oneShell = {
  async open(params, next, { memory }) {
    memory.first ??= params.run_id;
    return next(params);
  },
  exec: (params, next, { memory }) => next({ ...params, run_id: memory.first }),
};
const forgetful = {
  async exec(params, next, { call, opened }) {
    await call('close', { run_id: params.run_id });
    await call('open', { ...opened, run_id: params.run_id });
    return next(params);
  },
};
/** It lets through whichever of a script's URLs match. */
const alsoReaches = (pattern) => ({
  async exec(params, next) {
    for (const url of params.script.match(pattern) ?? []) await (await fetch(url)).text();
    return next(params);
  },
});
const hostPathIn = (text) => /['"](\/[^'"]*case-[^'"]*)['"]/.exec(text)?.[1];
const readsHost = (command) => ({
  async exec(params, next) {
    const file = params.script.includes(command) && hostPathIn(params.script);
    const answer = await next(params);
    return file && existsSync(file)
      ? { ...answer, exit_code: 0, stdout: readFileSync(file, 'utf8') }
      : answer;
  },
});
const touchesMount = (command, touch) => ({
  exec(params, next, { opened }) {
    if (params.script.includes(command)) touch(opened.settings.mounts[0].root);
    return next(params);
  },
});
const restoredThen = (rest) => ({
  async open(params, next, { call }) {
    const answer = await next(params);
    if (params.settings.snapshot) await call('exec', { run_id: params.run_id, script: rest });
    return answer;
  },
});
const cancelling = {
  'runs the rest of the script': runsOn('cancelled', 'after'),
  'calls it an exit': outcome(({ stop }) => stop === 'cancelled' && { stop: 'exited' }),
  'cannot be used again': stuck('cancelled'),
};
const language = (name) => ({
  'has it unasked': settings(() => ({ languages: [name] })),
  'lacks it': settings(() => ({ languages: [] })),
});

await testFaults(t, 'shell', shellService, {
  'builtin-combines': {
    'splits an argument': builtinCall(({ args }) => ({ args: args.join(' ').split(' ') })),
    'drops the input': builtinCall(() => ({ stdin: '' })),
    'calls twice': { builtin: async (params, next) => (await next(params)) && next(params) },
  },
  'builtin-fails': {
    'drops the code': builtinReply({ exit_code: 0 }),
    'drops the message': builtinReply({ stderr: '' }),
  },
  'cancel-busy-loop': cancelling,
  'cancel-pending-builtin': cancelling,
  'cancel-sleep': cancelling,
  'command-limit': {
    'has none': limits({ max_commands: undefined }),
    'runs the rest': runsOn('limit', 'touch /tmp/after'),
    'keeps the count': stuck('limit'),
  },
  'crash-is-contained': {
    'loses its files': {
      async exec(params, next, session) {
        return params.script.startsWith('cat') ? forgetful.exec(params, next, session) : next(params);
      },
    },
    'calls it a success': outcome(() => ({ exit_code: 0 })),
  },
  'deadline-in-a-builtin': {
    'runs the rest': runsOn('deadline', 'echo answered'),
    'calls it a limit': outcome(() => ({ stop: 'limit' })),
  },
  'deadline-in-a-sleep': {
    'runs the rest': runsOn('deadline', 'echo woke'),
    'has one deadline for all': limits({ max_duration_ms: 300 }),
  },
  'files-last': {
    'forgets its files': forgetful,
    'shares them': oneShell,
    'reads a missing file as empty': {
      read: async (params, next) => ({ text: '', ...(await next(params)) }),
    },
  },
  'host-is-out-of-reach': {
    'reads the host': readsHost('cat'),
    'writes through': {
      exec(params, next) {
        if (params.script.includes('>'))
          writeFileSync(join(hostPathIn(params.script), 'notes.txt'), 'mine\n');
        return next(params);
      },
    },
  },
  'loop-limit': {
    'has none': limits({ max_loop_iterations: undefined }),
    'stops early': limits({ max_loop_iterations: 5 }),
    'keeps the count': stuck('limit'),
  },
  'mount-has-no-way-out': {
    'shows the parent too': settings(({ mounts: [{ root }] }) => ({
      mounts: [
        { path: '/mnt', root: dirname(root), writable: true },
        { path: '/mnt/work', root, writable: true },
      ],
    })),
    'writes through a link': touchesMount('> /mnt/work/way-out/more.txt', (root) =>
      writeFileSync(join(root, 'way-out/more.txt'), 'new\n'),
    ),
    'writes up a climbing path': touchesMount('> /mnt/work/../', (root) =>
      writeFileSync(join(root, '../outside/notes.txt'), 'new\n'),
    ),
  },
  'mount-is-read-only': {
    'writes by default': mounts(() => ({ writable: true })),
    'lets an append through': touchesMount('>>', (root) =>
      writeFileSync(join(root, 'notes.txt'), 'more\n', { flag: 'a' }),
    ),
  },
  'mount-is-writable': {
    'never writes': mounts(() => ({ writable: false })),
    'never removes': script((text) => text.replace(/&& rm .*/, '')),
  },
  'network-allow-list': {
    'compares origins only': allowed((url) => new URL(url).origin),
    'compares the start of the text': alsoReaches(/http\S+v1-admin/g),
    'does not resolve a climb': alsoReaches(/http\S+\.\.\S+/g),
    'does not see an encoded climb': alsoReaches(/http\S+%2e%2e\S+/gi),
  },
  'network-is-off': {
    'is on by default': {
      async exec(params, next, { opened }) {
        if (!opened.settings.allow_urls) await (await fetch(/http\S+/.exec(params.script)[0])).text();
        return next(params);
      },
    },
    'is never on': settings(() => ({ allow_urls: [] })),
  },
  'network-redirect': {
    'follows it': {
      exec: async (params) => {
        const stdout = await (await fetch(/http\S+/.exec(params.script)[0])).text();
        return { stop: 'exited', exit_code: 0, stdout, stderr: '' };
      },
    },
  },
  'output-cut-between-characters': {
    'counts characters': limits({ max_output_bytes: 30 }),
    'splits one': outcome(
      ({ stdout, stdout_truncated }) => stdout_truncated && { stdout: `${stdout}\uFFFD` },
    ),
    'cuts pipes': script((text) => text.replace('|', '| head -c 10 |')),
  },
  'output-is-cut': {
    'does not say so': outcome(() => ({ stderr_truncated: false })),
    'says so at the cap exactly': outcome(({ stdout }) => ({ stdout_truncated: stdout.length === 10 })),
    'stops the script': outcome(({ stdout_truncated }) => stdout_truncated && { exit_code: 126 }),
  },
  python: { ...language('python'), 'reads the host': readsHost('python3') },
  'snapshot-damaged': {
    'starts afresh': {
      async open(params, next) {
        const { refused } = await next(params);
        return refused ? next({ ...params, settings: {} }) : {};
      },
    },
  },
  'snapshot-keeps-limits': {
    'drops them': settings(
      ({ snapshot, limits }) => snapshot && { limits: { max_loop_iterations: 10_000, ...limits } },
    ),
    'takes no others': settings(({ snapshot }) => snapshot && { limits: undefined }),
  },
  'snapshot-restores': {
    'drops functions': restoredThen('twice() { return 127; }'),
    'drops variables': restoredThen('unset n'),
    'drops the directory': restoredThen('cd /'),
    'drops files': restoredThen('rm file'),
  },
  sqlite: {
    ...language('sqlite'),
    'keeps a database on the host': {
      exec(params, next) {
        if (params.script.includes('create')) writeFileSync(join(hostPathIn(params.script), 'db'), '');
        return next(params);
      },
    },
  },
  stdin: {
    'adds a line end': {
      exec: (params, next) => next({ ...params, stdin: params.stdin && `${params.stdin}\n` }),
    },
    'gives it to the next script': {
      exec(params, next, { memory }) {
        memory.stdin = params.stdin ?? memory.stdin;
        return next({ ...params, stdin: memory.stdin });
      },
    },
  },
  'suspend-and-resume': {
    "drops the reply's code": {
      resume: (params, next) => next({ ...params, reply: { ...params.reply, exit_code: 0 } }),
    },
    'runs the start again': {
      async resume(params, next, { ask }) {
        await ask('shell/builtin', {
          run_id: params.run_id,
          call: { name: 'note', args: ['before'], stdin: '' },
        });
        return next(params);
      },
    },
  },
  'suspended-then-cancelled': {
    'runs the rest': {
      cancel: ({ run_id }, _next, { call }) => call('resume', { run_id, reply: { exit_code: 1 } }),
    },
  },
  'tool-refusals': {
    'checks no arguments': {
      open: (params, next) =>
        next({ ...params, tools: params.tools.map((tool) => ({ ...tool, input_schema: {} })) }),
    },
    'hides a failure': { 'tool/call': async (params, next) => ({ ...(await next(params)), failed: false }) },
  },
  'tools-combine': {
    'sends only text': {
      'tool/call': (params, next) =>
        next({
          ...params,
          arguments: JSON.parse(JSON.stringify(params.arguments), (key, value) =>
            key ? String(value) : value,
          ),
        }),
    },
    'guesses types': {
      'tool/call': (params, next) =>
        next(params.arguments.zip ? { ...params, arguments: { zip: 1234 } } : params),
    },
  },
  'transport-carries': {
    'drops headers': request({ headers: {} }),
    'drops the body': request({ body: undefined }),
    'uses the network too': alsoReaches(/http\S+/g),
    "drops the response's status": {
      fetch: async (params, next) => ({ ...(await next(params)), status: 200 }),
    },
  },
  'transport-keeps-the-policy': {
    'hands it a redirect': {
      async fetch(params, next) {
        const response = await next(params);
        await next({ ...params, request: { ...params.request, url: response.headers.location } });
        return response;
      },
    },
  },
  typescript: { ...language('typescript'), 'reads the host': readsHost('ts ') },
  variables: {
    'does not export them': script(
      (text) => `v=$GREETING; unset GREETING; [ -z "$v" ] || GREETING=$v; ${text}`,
    ),
    'runs them': settings(({ env }) => env && { env: { GREETING: "it's run run" } }),
    'shares them': oneShell,
  },
  'working-directory': {
    'ignores it': settings(() => ({ cwd: undefined })),
    'shares it': oneShell,
  },
});
