// `harness chat` on a real pseudo-terminal of 80 columns, read through a terminal emulator.
import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import xterm from '@xterm/headless';
import t from 'tap';
import { answer, call, callPart, KEY, MAIN, place, resultsOf, say, script } from '../../../test/harness.js';

const [ESC, UP, CTRL_C, CTRL_D] = ['\x1b', '\x1b[A', '\x03', '\x04'];
const IDLE = /─\n> *\n─+\n.*\/help.*$/;
const ASKING = /Allow\?.*(\n {2}.*)*\n> *$/;
const WAIT_MS = 120_000;

function chat(t, at, args, env) {
  const words = [process.execPath, MAIN, 'chat', ...args].map((word) => `'${word.replaceAll("'", "'\\''")}'`);
  const command = `stty cols 80 rows 24; exec ${words.join(' ')}`;
  const { child, ended } = at.launch('script', ['-qefc', command, '/dev/null'], {
    env: { TERM: 'xterm', ...env },
  });
  t.teardown(() => child.kill());
  const emulator = new xterm.Terminal({ cols: 80, rows: 24, allowProposedApi: true });
  child.stdout.on('data', (text) => emulator.write(text, () => child.emit('drawn')));
  function text() {
    const { active } = emulator.buffer;
    const rows = Array.from({ length: active.length }, (_, row) => active.getLine(row).translateToString());
    return rows
      .map((row) => row.trimEnd())
      .join('\n')
      .trimEnd();
  }
  async function shows(...patterns) {
    const signal = AbortSignal.timeout(WAIT_MS);
    while (!patterns.every((pattern) => pattern.test(text())))
      await once(child, 'drawn', { signal }).catch(() => {
        throw new Error(`the screen never showed ${patterns}:\n${text()}`);
      });
  }
  const type = (keys) => void child.stdin.write(keys);
  return {
    text,
    shows,
    type,
    /** Types, and waits for what that leads to. */
    enter(keys, ...patterns) {
      type(keys);
      return shows(...patterns);
    },
    leave() {
      type(CTRL_D);
      return ended;
    },
  };
}

/** A reply's last event waits for `release`. */
function held() {
  let release;
  const released = new Promise((resolve) => {
    release = resolve;
  });
  return { hold: { at: 'end', until: () => released }, release };
}

const promptsOf = ({ history }) => history.filter(({ kind }) => kind === 'user').map(({ text }) => text);
const run = (...argv) => call('run', { argv });
const asksAbout = (title) => new RegExp(`┌ ${title}[^┌]*${ASKING.source}`);

await t.test('the editor takes several lines, a paste, history and completion', async (t) => {
  const at = place({
    'src/deep/parser.js': '',
    '.gitignore': 'out\n',
    'out/parser.js': '',
    'e\x1b[2Jparser': '',
  });
  const { flags, requests } = script(...['A', 'B', 'C', 'D'].map((letter) => say(`Reply ${letter}`)));
  const screen = chat(t, at, ['From', 'the', 'shell', ...flags]);
  await screen.shows(/Reply A\ncompleted/, IDLE);
  await screen.enter('\x1b[200~one\rtwo\r\x1b[201~', /> one\n {2}two\n/);
  t.equal(requests.length, 1, 'a paste waits for Enter');
  await screen.enter('three\nfour\\\rfive\r', /Reply B\ncompleted/, IDLE);
  await screen.enter(`${UP}\r`, /Reply C\ncompleted/, IDLE);
  await screen.enter(`oops${CTRL_C}see @prsr`, /src\/deep\/parser\.js/);
  t.notMatch(screen.text(), /out\/parser/);
  await screen.enter('\tand sr', /and sr\n/);
  await screen.enter('\t', /and src\/\n/);
  await screen.enter('\r', /Reply D\ncompleted/, IDLE);
  const { code, stdout } = await screen.leave();
  t.same(promptsOf(requests.at(-1)), [
    'From the shell',
    'one\ntwo\nthree\nfour\nfive',
    'one\ntwo\nthree\nfour\nfive',
    'see @src/deep/parser.js and src/',
  ]);
  t.equal(code, 0);
  t.notOk(stdout.includes('\x1b[2J'));
  t.ok(stdout.lastIndexOf('\x1b[?2004l') > stdout.lastIndexOf('\x1b[?2004h'), 'the terminal is restored');
});

await t.test("Markdown is rendered, typing leaves it whole, and a model's codes are only text", async (t) => {
  const { hold, release } = held();
  const codes = '\x1b]0;title\x07 \x1b[2J \x9b2J &#27;[2J [link](http://127.0.0.1/\x1b[2J) \u202e';
  const markdown = `## Plan\n\nUse **bold** and \`code\`.\n\n${codes}\n\n${'語'.repeat(90)}\n\n└ Last line`;
  const { flags, requests } = script(say(markdown, { hold }), say('Second'));
  const screen = chat(t, place(), ['Go', ...flags]);
  await screen.shows(/Last line/);
  await screen.enter('also this\rand a dra', /waiting: also this/, /> and a dra\n/);
  release();
  await screen.shows(/Second\ncompleted/, /> and a dra\n/);
  t.match(screen.text(), /\n {2}Plan\n\n {2}Use bold and code\.\n.*\n {2}└ Last line\n\n> also this\n/s);
  t.equal(screen.text().match(/語/g).length, 90);
  t.same(promptsOf(requests[1]), ['Go', 'also this']);
  screen.type(CTRL_C);
  const { stdout } = await screen.leave();
  for (const code of ['\x1b]0;', '\x1b[2J', '\x9b', '\u202e']) t.notOk(stdout.includes(code));
});

await t.test('[approval.ask] type-ahead answers nothing, and a typed reason reaches the model', async (t) => {
  const at = place();
  const { hold, release } = held();
  const { flags, requests } = script(
    answer([{ kind: 'text', text: 'Writing' }, callPart('file_write', { path: 'a.txt', text: 'x' })], {
      hold,
    }),
    call('file_write', { path: 'src/a.txt', text: 'x' }),
  );
  const screen = chat(t, at, ['Go', '--write', ...flags]);
  await screen.shows(/Writing/);
  await screen.enter('y\ry', /waiting: y\n─+\n> y\n/);
  release();
  await screen.shows(asksAbout('file_write a.txt'), /│ \+x/);
  await screen.enter('No, put it in src/\r', asksAbout('file_write src/a.txt'));
  await screen.enter('Y\r', /Done\.\ncompleted.*\n─+\n> y\n/);
  t.match(resultsOf(requests[1]), [/did not run.*No, put it in src\//]);
  t.same(promptsOf(requests[1]), ['Go', 'y']);
  t.same(
    ['a.txt', 'src/a.txt'].map((path) => existsSync(join(at.workspace, path))),
    [false, true],
  );
  t.match(screen.text(), 'Not run: you said: No, put it in src/');
  t.notMatch(screen.text(), 'read-only');
  screen.type(CTRL_C);
  t.match(
    (await screen.leave()).stdout,
    /\n[^\n ]*to carry on: harness chat --resume \S+ --model .* --write/,
  );

  const resumed = chat(t, at, ['--resume', 'latest']);
  await resumed.shows(/✗ file_write a\.txt\n.*✓ file_write src\/a\.txt/s, /read-only/, IDLE);
});

await t.test('commands never go to the model, and a resumed chat keeps its turns and model', async (t) => {
  const at = place({ 'a.txt': 'old\n' });
  const { flags, requests, refused } = script(say(`Long ${'word '.repeat(200)}`), say('GIST'), say('Third'));
  const screen = chat(t, at, flags, { SHELL: '/bin/sh' });
  await screen.shows(IDLE);
  await screen.enter('/HELP\r', /\/compact +summarise/, IDLE);
  await screen.enter('/modle x\r', /there is no command \/modle/, IDLE);
  await screen.enter('/diff\r', /not a git repository/, IDLE);
  const commit = 'git init -q && git add . && git -c user.name=n -c user.email=n@example.com commit -qm m';
  await screen.enter(`!${commit}; echo new | tee a.txt b.txt | tr n N\r`, /New\nthe command exited/, IDLE);
  await screen.enter('/diff\r', /-old\n {2}\+new\n {2}untracked: b\.txt/, IDLE);
  t.equal(requests.length, 0);
  await screen.enter('One\r', /completed/, IDLE);
  t.match(promptsOf(requests[0]), [/exited with code 0.*\nNew\n/, 'One']);
  await screen.enter('/compact keep names\r', /compacted the conversation/, IDLE);
  await screen.enter('/model other\rTwo\r', /Third\ncompleted/, IDLE);
  await screen.enter('/cost\r', /3 turns · 3,000 tokens in, 300 out · cost unknown/, IDLE);
  t.match(requests[1].text, 'keep names');
  t.match(requests[2], { model: 'other', text: /GIST/ });
  t.notMatch(requests[2].text, 'word word');
  await screen.leave();

  const resumed = chat(t, at, ['--resume', 'latest']);
  await resumed.shows(/> Two\n {2}Third/, IDLE);
  await resumed.enter('Three\r', /completed/, IDLE);
  t.match(requests[3], { model: 'other', text: /GIST.*Two.*Three/s });
  await resumed.enter('/clear\rFour\r', /> Four[^>]*completed/, IDLE);
  t.same([requests[4].model, promptsOf(requests[4]), refused], ['other', ['Four'], []]);
});

await t.test(
  "[loop.cancellation] a command's output shows as it runs, and after Esc the model gets it",
  async (t) => {
    const at = place({ key: KEY });
    const program = "console.log('tick', 6 * 7, fs.readFileSync('key', 'utf8')); setInterval(() => {}, 1000)";
    const { flags, requests, refused } = script(run('node', '-e', program));
    const screen = chat(t, at, ['Go', '--yes', '--allow-program', 'node', '--api-key-env', 'K', ...flags], {
      K: KEY,
    });
    await screen.shows(/Esc interrupts\n {2}tick 42/);
    await screen.enter('!touch late\r', /waiting: !touch late/);
    await screen.enter(ESC, /cancelled.*\n─+\n> !touch late\n/);
    await screen.enter(`${CTRL_C}Why?\r`, /Done\.\ncompleted/, IDLE);
    t.match(requests[1].text, /interrupted.*tick 42.*Why\?/s);
    t.notMatch(requests[1].text + (await screen.leave()).stdout, KEY);
    t.same([refused, existsSync(join(at.workspace, 'late'))], [[], false]);
  },
);

await t.test('[approval.ask] a prefix covers its own commands, and no compound one', async (t) => {
  const { flags, requests } = script(
    run('git', 'version'),
    run('git', 'version', '--build-options'),
    run('git', 'version', '&&', 'ls'),
    run('git', 'status'),
  );
  const screen = chat(t, place(), ['Go', ...flags]);
  await screen.shows(ASKING, /git was not listed at launch/, /commands that begin with git version\n/);
  await screen.enter('p\r', asksAbout('run git version "&&" ls'));
  t.equal(screen.text().match(/\[p\]refix/g).length, 1);
  await screen.enter('\r', asksAbout('run git status'));
  await screen.enter(CTRL_D, /completed/, IDLE);
  t.match(resultsOf(requests.at(-1)), [/git version \d/, /git version \d/, /did not run/, /did not run/]);
});

await t.test('[approval.ask] --yes grants neither a program nor the network', async (t) => {
  let visits = 0;
  const server = createServer((_, response) => response.end(`visit ${++visits}`)).listen(0, '127.0.0.1');
  await once(server, 'listening');
  t.teardown(() => server.close());
  const host = `127.0.0.1:${server.address().port}`;
  const argv = ['curl', '-sS', `http://${host}/`];
  const replies = () => [
    run('touch', 'refused'),
    run('touch', 'made', '.git/hook'),
    call('run', { argv }),
    call('run', { argv, hosts: [host] }),
    call('run', { argv, hosts: [host] }),
  ];
  const allowed = ['--yes', '--write', '--allow-program', 'curl'];
  const at = place({ '.git/HEAD': '' });
  const made = () => ['refused', 'made', '.git/hook'].filter((path) => existsSync(join(at.workspace, path)));

  const piped = script(...replies());
  await at.harness(['chat', ...allowed, ...piped.flags], { input: '/help\n' });
  t.same([made(), visits, promptsOf(piped.requests[0])], [[], 0, ['/help']], 'with nobody to ask');

  const { flags, requests } = script(...replies());
  const screen = chat(t, at, ['Go', ...allowed, ...flags]);
  await screen.shows(asksAbout('run touch refused'));
  await screen.enter('n\r', asksAbout('run touch made'));
  await screen.enter('y\r', asksAbout('run curl'), /these hosts, and no others: 127/);
  await screen.enter('not yet\r', /not yet/, /not yet[^┌]*┌/, ASKING);
  t.equal(visits, 0);
  await screen.enter('y\r', /completed/, IDLE);
  t.same(made(), ['made']);
  t.match(resultsOf(requests.at(-1)), [/said no/, /Read-only/, /exited with code 7/, /not yet/, /visit 1/]);
  t.equal(readFileSync(join(at.workspace, '.git/HEAD'), 'utf8'), '');
});
