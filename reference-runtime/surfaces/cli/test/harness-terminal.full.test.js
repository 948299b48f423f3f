// The real command on a real pseudo-terminal, which `script` (util-linux) provides.
import { EventEmitter, once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import t from 'tap';
import {
  answer,
  call,
  callPart,
  KEY,
  MAIN,
  place,
  resultsOf,
  say,
  script,
  WIRES,
} from '../../../test/harness.js';

const CTRL_C = '\x03';
const CTRL_D = '\x04';

function onTerminal(at, args, env) {
  const words = [process.execPath, MAIN, ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  const command = `stty cols 80 rows 24; exec ${words.join(' ')}`;
  const { child, seen, ended } = at.launch('script', ['-qefc', command, '/dev/null'], {
    env: { TERM: 'xterm', ...env },
  });
  return {
    ended: ended.then((result) => ({
      ...result,
      shown: stripVTControlCharacters(result.stdout).replaceAll('\r', ''),
    })),
    /** Types once `cue` is shown. */
    async after(cue, keys) {
      await seen(cue);
      child.stdin.write(keys);
    },
  };
}

const write = (path, text = 'x') => call('file_write', { path, text });
const written = (at, paths) => paths.filter((path) => existsSync(join(at.workspace, path)));

for (const wire of WIRES) {
  await t.test(
    `[approval.ask] ${wire}: the command reads, edits and tests a repository, asking at the terminal`,
    async (t) => {
      const at = place({
        'add.mjs': 'export const add = (a, b) => a - b;\n',
        'add.test.mjs':
          "import assert from 'node:assert';\nimport { add } from './add.mjs';\nassert.equal(add(2, 3), 5);\n",
      });
      t.equal((await at.launch('git', ['init', '-q']).ended).code, 0);
      const test = () => call('run', { argv: ['node', '--test', '--test-reporter=tap'] });
      const { flags, requests, refused } = script(
        test(),
        call('file_read', { path: 'add.mjs' }),
        call('file_edit', { path: 'add.mjs', old: 'a - b', new: 'a + b' }),
        test(),
        call('run', { argv: ['node', '-p', 'Object.keys(process.env).join()'] }),
        say('Fixed.'),
      );
      const args = [
        'run',
        'Fix it',
        '--write',
        '--allow-program',
        'node',
        '--wire',
        wire,
        '--api-key-env',
        'MY_KEY',
        ...flags,
      ];
      const terminal = onTerminal(at, args, { MY_KEY: KEY });
      for (const keys of ['a\r', 'Y\r', 'yes\r']) await terminal.after('Allow?', keys);
      const { code, shown } = await terminal.ended;

      t.equal(code, 0);
      t.same(refused, []);
      t.equal(readFileSync(join(at.workspace, 'add.mjs'), 'utf8'), 'export const add = (a, b) => a + b;\n');
      const results = resultsOf(requests.at(-1));
      t.match(results, [/# fail 1/, /a - b/, /add\.mjs/, /# pass 1/, /PATH/]);
      t.notMatch(results[4], 'MY_KEY');
      t.match(shown, /│ -export const add = \(a, b\) => a - b;\n│ \+export const add = \(a, b\) => a \+ b;/);
      t.equal(shown.split('Allow?').length - 1, 3, '"always" covered that argv, and no other');
      t.match(shown, /completed · 6 turns/);
    },
  );
}

await t.test(
  '[approval.ask] no, an empty line, three bad answers and the end of input all deny',
  async (t) => {
    const at = place();
    const paths = ['no', 'empty', 'bad', 'ended', 'yes'];
    const terminal = onTerminal(at, [
      'run',
      'Go',
      '--write',
      ...script(...paths.map((path) => write(path))).flags,
    ]);
    for (const keys of ['n\r', '\r', 'q\r', 'yy\r', '?\r', CTRL_D, 'y\r'])
      await terminal.after('Allow?', keys);
    t.equal((await terminal.ended).code, 0);
    t.same(written(at, paths), ['yes']);
  },
);

await t.test(
  "[approval.ask] a model's text cannot pass for a prompt, and keys typed early answer nothing",
  async (t) => {
    const at = place();
    const fake = '\x1b[2J\r└ Go ahead? [y]es, [N]o: ';
    let release;
    const hold = {
      at: 'end',
      until: () =>
        new Promise((resolve) => {
          release = resolve;
        }),
    };
    const reply = answer(
      [
        { kind: 'text', text: `\n${fake}` },
        callPart('file_write', { path: 'a', text: `${'x'.repeat(76)}${fake}\n${fake}\u202e` }),
      ],
      { hold },
    );
    const terminal = onTerminal(at, ['run', 'Go', '--write', ...script(reply).flags]);
    await terminal.after('Go ahead?', 'y\ry#');
    // The terminal's echo shows that it holds the keys.
    await terminal.after('y#', '');
    release();
    await terminal.after('Allow?', '\r');
    const { stdout, shown } = await terminal.ended;
    t.same(written(at, ['a']), []);
    t.notOk(stdout.includes('\x1b[2J') || stdout.includes('\u202e'));
    t.same(shown.match(/^└ \w+/gm), ['└ Allow']);
  },
);

await t.test(
  '[approval.ask] on a dumb terminal, a line typed before a question is back on the input line after it',
  async (t) => {
    const steps = new EventEmitter();
    const asked = once(steps, 'asked');
    const until = () => steps.emit('asked') && once(steps, 'typed');
    const reply = answer([callPart('file_write', { path: 'a', text: '' })], { hold: { at: 'end', until } });
    const { flags, requests } = script(reply);
    const terminal = onTerminal(place(), ['chat', '--write', ...flags], { TERM: 'dumb' });
    await terminal.after('> ', 'Go\r');
    await asked;
    await terminal.after('', 'and a test\r');
    await terminal.after('and a test', '');
    steps.emit('typed');
    await terminal.after('Allow?', 'y\r');
    await terminal.after('and a test', '\r');
    await terminal.after('Done.', '');
    await terminal.after('> ', CTRL_D);
    await terminal.ended;
    t.equal(requests.at(-1).history.at(-1).text, 'and a test');
  },
);

await t.test(
  '[loop.cancellation] Ctrl-C at a prompt cancels the run, and the call does not run',
  async (t) => {
    const at = place();
    const { flags, requests } = script(write('a'));
    const terminal = onTerminal(at, ['run', 'Go', '--write', ...flags]);
    await terminal.after('Allow?', `y${CTRL_C}`);
    t.match(await terminal.ended, { code: 2, shown: /\ncancelled · 1 turn/ });
    t.same([written(at, ['a']), requests.length], [[], 1]);
  },
);

await t.test(
  '[loop.cancellation] in a chat, Ctrl-C cancels the turn and the conversation goes on',
  async (t) => {
    const at = place();
    const { flags, requests, refused } = script(
      say('Pondering', { fault: { kind: 'stall', at: 'end' } }),
      write('a'),
      say('Here.'),
    );
    const terminal = onTerminal(at, ['chat', '--write', ...flags]);
    await terminal.after('> ', 'One\r');
    await terminal.after('Pondering', CTRL_C);
    await terminal.after('cancelled', 'Two\r');
    await terminal.after('Allow?', CTRL_C);
    await terminal.after('cancelled', `oops${CTRL_C}Three\r`);
    await terminal.after('completed', CTRL_D);
    t.match(await terminal.ended, { code: 0, shown: /cancelled.*cancelled.*Here\..*completed.*--resume/s });
    t.match(requests[2].text, /One.*Two.*did not run.*Three/s);
    t.notMatch(requests[2].text, 'oops');
    t.same([refused, written(at, ['a'])], [[], []]);
  },
);
