// What a run finds for itself in a repository and in the home folder.
import { readFileSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { loadAgents } from 'harness-spec/runtime';
import t from 'tap';
import { call, KEY, place, prompted, resultsOf, script } from '../../test/harness.js';

const file = (matter, body = 'Step one.') => `---\n${matter}\n---\n${body}\n`;

async function run(at, settings, replies = [], host = {}) {
  const { baseUrl, requests } = script(...replies);
  const { events } = await prompted(at, { baseUrl, model: 'scripted', ...settings }, host);
  const warnings = events.filter(({ kind }) => kind === 'warning').map(({ message }) => message);
  return {
    started: events.find(({ kind }) => kind === 'started'),
    warnings,
    sent: JSON.stringify(requests[0]),
    results: resultsOf(requests.at(-1)),
  };
}

await t.test(
  "instructions are read from the repository's root down, and no link leads to a private file",
  async (t) => {
    const at = place({
      '../AGENTS.md': 'Above the root',
      '.git': 'gitdir: elsewhere',
      '.env': 'Private',
      'AGENTS.md': 'Of the root',
      'apps/web/CLAUDE.md': 'Of the app',
      'apps/web/src/AGENTS.md': 'Of the source',
      'apps/web/src/a': 'x',
    }).enter();
    symlinkSync('../.env', join(at.workspace, 'apps/AGENTS.md'));
    const workspace = join(at.workspace, 'apps/web');
    const { sent, warnings, results } = await run(at, { workspace }, [call('file_read', { path: 'src/a' })]);
    t.match(sent, /Of the root.*Of the app/);
    t.notMatch(sent, /Above the root|Private/);
    t.match(warnings, [/\.\.\/AGENTS.md.*private file/]);
    t.match(results, [/instructions for this folder are in src\/AGENTS.md/]);
    t.notMatch((await run(at, { workspace, discovery: false })).sent, 'Of the root');
  },
);

await t.test(
  '[context.skills] skills are found where other tools keep them, and their files can be read but not written',
  async (t) => {
    const at = place({
      '../.claude/skills/style/SKILL.md': file('description: Use when: writing'),
      '../.claude/skills/style/tone.md': 'Be brief.',
      '../.git/HEAD': '',
      '../private/SKILL.md': file('description: Private'),
      '.agents/skills/style/SKILL.md': file('description: Of the repository'),
      '.agents/skills/release/SKILL.md': file('description: Cuts'),
      '.agents/skills/broken/SKILL.md': 'No front matter',
    }).enter();
    symlinkSync(join(at.home, 'private'), join(at.workspace, '.agents/skills/linked'));
    const path = join(at.home, '.claude/skills/style/tone.md');
    const replies = [
      call('skill', { name: 'style' }),
      call('file_read', { path }),
      call('file_write', { path, text: '' }),
    ];
    const { started, sent, warnings, results } = await run(at, { write: true, approveUpTo: 'high' }, replies);
    t.same(started.skills, ['style', 'release']);
    t.match(sent, 'Use when: writing');
    t.match(warnings, [/broken.*no front matter/, /linked.*not part of the project/]);
    t.match(results, [join(at.home, '.claude/skills/style'), 'Be brief.', 'outside the workspace']);
    t.same((await run(at, { discovery: false })).started.skills, []);
  },
);

await t.test("another product's agent file is used as far as is safe, with a warning", async (t) => {
  const example = 'description: Checks. Example:\nuser: "look"\nassistant: "I will"';
  const READERS = ['file_read', 'search', 'find', 'dir_list'];
  for (const [matter, agent, warning] of [
    [`${example}\ntools: Read`, { description: /I will"$/, tools: ['file_read'] }],
    [
      'description: x\ntools: Read, WebFetch, Bash(git add:*)',
      { tools: ['file_read'] },
      /without WebFetch, Bash\(git add:\*\)/,
    ],
    ['description: x\ndisallowedTools: Write, Edit, Bash(rm:*)', { tools: READERS }],
    [
      'description: x\npermissionMode: bypassPermissions\nversion: 2',
      { name: 'a' },
      /ignored: permissionMode, version/,
    ],
    ['description: x\ntools: WebFetch', undefined, /^left out: .*no tool "WebFetch"/],
    [`${example}\nreadonly: true`, undefined, /^left out: .*a.md:5.*readonly/],
  ]) {
    const warnings = [];
    const agents = loadAgents([place({ 'a.md': file(matter) }).workspace], (message) =>
      warnings.push(message),
    );
    t.match(agents, agent ? [agent] : []);
    t.same([agents.length, agents[0]?.tools], [agent ? 1 : 0, agent?.tools]);
    t.match(warnings.join('\n'), warning ?? /^$/);
  }
});

await t.test(
  "a repository's agent chooses no model, and --strict-context refuses a faulty file",
  async (t) => {
    const at = place({
      '.claude/agents/a.md': file('description: x\nmodel: dearest'),
      '.claude/agents/b.md': 'Nothing',
    }).enter();
    const { baseUrl, requests } = script(call('delegate', { task: 'Look.', agent: 'a' }));
    await prompted(at, { baseUrl, model: 'scripted', delegate: true });
    t.same(
      requests.map(({ model }) => model),
      ['scripted', 'scripted', 'scripted'],
    );
    await t.rejects(
      run(at, { strictContext: true, agentsDir: [join(at.workspace, '.claude/agents')] }),
      /b.md:1/,
    );
  },
);

await t.test(
  '[approval.ask] a likely secret is read only with approval, where there is someone to ask',
  async (t) => {
    const at = place({ '.env': 'A=1' }).enter();
    const approver = ({ risk }) => ({ decision: 'deny', reason: `risk ${risk}` });
    for (const [settings, host, result] of [
      [{}, { approver }, /denied it: risk high/],
      [{ readSecrets: true }, { approver }, /A=1/],
      [{}, { approver, isUnattended: true }, /A=1/],
    ])
      t.match((await run(at, settings, [call('file_read', { path: '.env' })], host)).results, [result]);
  },
);

await t.test('the key in use survives a rewrite of its file', async (t) => {
  const at = place({ '.env': `KEY=${KEY}\nA=1\n` }).enter({ KEY });
  const replies = [
    call('file_read', { path: '.env' }),
    call('file_write', { path: '.env', text: 'KEY=[credential]\nA=2\n' }),
  ];
  await run(at, { apiKeyEnv: 'KEY', write: true, approveUpTo: 'medium' }, replies);
  t.equal(readFileSync(join(at.workspace, '.env'), 'utf8'), `KEY=${KEY}\nA=2\n`);
});

await t.test("the date is the user's", async (t) => {
  for (const TZ of ['Etc/GMT+12', 'Pacific/Kiritimati']) {
    const today = () => new Date().toLocaleDateString('sv', { timeZone: TZ });
    const before = today();
    t.match((await run(place().enter({ TZ }), {})).sent, new RegExp(`Date: (${before}|${today()})`));
  }
});

await t.test('`latest` never resumes the session of another workspace', async (t) => {
  const at = place({ 'other/a': '' }).enter();
  await run(at, { workspace: join(at.workspace, 'other') });
  await t.rejects(run(at, { resume: 'latest' }), /no session yet for/);
  t.match((await run(at, { resume: 'latest-anywhere' })).warnings, [/began in/]);
});

await t.test(
  'what is piped in beside a prompt is sent with it, and a silent stdin holds nothing up',
  async (t) => {
    const { flags, requests } = script();
    const at = place();
    await Promise.all([
      at.harness(['run', 'One', ...flags], { input: 'a log\n' }),
      at.harness(['run', 'Two', '--no-stdin', ...flags], { input: 'a log\n' }),
      at.start(['run', 'Three', ...flags]).ended,
    ]);
    t.same(requests.map(({ history }) => history[0].text).sort(), [
      'One\n\n<stdin>\na log\n</stdin>',
      'Three',
      'Two',
    ]);
  },
);
