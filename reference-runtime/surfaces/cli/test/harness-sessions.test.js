import { existsSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { openAgent } from '#dist/reference-runtime/agent/agent.js';
import { withSessionModel } from '#dist/reference-runtime/agent/session-model.js';
import { answer, call, callPart, KEY, place, prompted, say, script } from '../../../test/harness.js';

const textsOf = ({ history }) => history.map((entry) => entry.text ?? entry.name);
const warningsOf = ({ events }) => events.filter(({ kind }) => kind === 'warning').map(({ code }) => code);

/** A session of one prompt, and a way to carry it on. */
async function begun(replies, own = {}) {
  const at = place({ 'a.txt': 'alpha' }).enter();
  const model = script(...replies);
  const settings = { workspace: at.workspace, baseUrl: model.baseUrl, model: 'm', ...own };
  const { id, path } = (await prompted(at, settings, {}, 'One')).events.at(-1);
  const resume = (input, more) => prompted(at, { ...settings, resume: id, ...more }, {}, input);
  return { at, ...model, settings, id, path, resume };
}

await t.test('[session.resume] a session goes on, also on another wire, with fresh ceilings', async (t) => {
  const reading = answer([{ kind: 'reasoning', text: 'Hm' }, callPart('file_read', { path: 'a.txt' })]);
  const { at, requests, refused, resume, id } = await begun([reading, say('First')], { maxTurns: 2 });
  at.write('AGENTS.md', 'NEW RULE');
  const { events, outcome } = await resume('Two', { wire: 'anthropic-messages' });
  t.match(textsOf(requests[2]), ['One', 'file_read', /alpha/, 'First', 'Two']);
  t.match(requests[2].instructions, 'NEW RULE');
  t.match([outcome.stop.kind, events.at(-1).id], ['completed', id]);
  await resume('Three');
  t.match(textsOf(requests[3]), ['One', 'Hm', 'file_read', /alpha/, 'First', 'Two', 'Done.', 'Three']);
  t.same(refused, []);
});

await t.test('[session.resume] a failed run is filed too', async (t) => {
  const { requests, resume } = await begun([call('dir_list', {}), { kind: 'rejection', status: 400 }]);
  await resume('Two');
  t.match(textsOf(requests[2]), ['One', 'dir_list', /a\.txt/, 'Two']);
});

await t.test('[session.resume] a run that the loop refuses adds nothing', async (t) => {
  const { at, path, resume } = await begun([]);
  const before = readFileSync(path, 'utf8');
  const { outcome } = await resume('Two', { outputSchema: at.write('list.json', '{"type":"array"}') });
  t.equal(outcome.stop.kind, 'refused');
  t.equal(readFileSync(path, 'utf8'), before);
});

await t.test('[session.resume] "latest" prefers this workspace, and another workspace warns', async (t) => {
  const { at, settings, id, resume } = await begun([]);
  const elsewhere = { workspace: place().workspace };
  await prompted(at, { ...settings, ...elsewhere });
  t.equal((await resume('Two', { resume: 'latest' })).events.at(-1).id, id);
  t.same(warningsOf(await resume('Three', elsewhere)), ['other-workspace']);
  await t.rejects(resume('x', { resume: '../escape' }), { message: /not a session id/ });
  await t.rejects(resume('x', { resume: 'absent' }), { message: /no session "absent"/ });
  await t.rejects(resume('x', { session: false }), { message: /--no-session/ });
});

await t.test(
  '[session.outside-workspace] a session is private, versioned, and holds no key or instruction',
  async (t) => {
    process.env.MY_KEY = KEY;
    const { at, path, id } = await begun([], { apiKeyEnv: 'MY_KEY' });
    t.equal(path, join(at.sessions, `${id}.jsonl`));
    t.same([statSync(at.sessions).mode & 0o777, statSync(path).mode & 0o777], [0o700, 0o600]);
    const text = readFileSync(path, 'utf8');
    t.match(JSON.parse(text.split('\n')[0]), { version: 1, id, model: 'm', workspace: at.workspace });
    t.notMatch(text, /made-up-key|You are/);
    t.same(readdirSync(at.workspace), ['a.txt']);
  },
);

await t.test(
  '[session.outside-workspace] a folder that leads into the workspace is refused before it is made',
  async (t) => {
    const at = place().enter();
    const settings = { baseUrl: script().baseUrl, model: 'm' };
    symlinkSync(at.workspace, join(at.home, 'link'));
    for (const sessionDir of [at.workspace, join(at.workspace, '..dots'), join(at.home, 'link/a/b')]) {
      await t.rejects(prompted(at, { ...settings, sessionDir }), { message: /inside the workspace/ });
    }
    t.same(readdirSync(at.workspace), []);
    t.equal((await prompted(at, { ...settings, session: false })).events.at(-1).kind, 'finished');
    t.notOk(existsSync(at.sessions));
  },
);

await t.test(
  '[session.crash-recovery] a torn last line is dropped, and the next turn does not fuse with it',
  async (t) => {
    const { path, requests, resume } = await begun([say('Ünï😀')]);
    const whole = readFileSync(path);
    for (const [cut, warnings, kept] of [
      [whole.indexOf('😀') + 2, ['session-recovered'], ['One']],
      [whole.indexOf('\n', whole.indexOf('😀')), [], ['One', 'Ünï😀']],
    ]) {
      writeFileSync(path, whole.subarray(0, cut));
      t.same(warningsOf(await resume('Two')), warnings);
      t.same(warningsOf(await resume('Three')), []);
      t.same(textsOf(requests.at(-1)), [...kept, 'Two', 'Done.', 'Three']);
    }
  },
);

await t.test(
  '[session.crash-recovery] a damaged line or another version is refused, and the file is left alone',
  async (t) => {
    const { path, requests, resume } = await begun([]);
    const [header, ...lines] = readFileSync(path, 'utf8').split('\n');
    for (const [damaged, message] of [
      [[header, lines[0], '\0\0\0\0', ...lines.slice(1)], /\.jsonl:3: this line is damaged/],
      [[header, '{"kind":"items"}', ...lines], /\.jsonl:2: this line is damaged/],
      [[header.replace('"version":1', '"version":2'), ...lines], /version 2/],
      [[], /not the header/],
    ]) {
      writeFileSync(path, damaged.join('\n'));
      await t.rejects(resume('Two', { resume: 'latest' }), { message });
      t.equal(readFileSync(path, 'utf8'), damaged.join('\n'));
    }
    t.equal(requests.length, 1);
    writeFileSync(path, `\ufeff${[header, ...lines].join('\r\n\r\n')}`);
    await resume('Two');
    t.same(textsOf(requests[1]), ['One', 'Done.', 'Two'], 'an editor does no damage');
  },
);

await t.test('[session.resume] of runs that reach for one session together, no two get it', async (t) => {
  const { settings, id, resume } = await begun([]);
  const attempts = await Promise.allSettled([1, 2, 3].map(() => openAgent({ ...settings, resume: id })));
  t.match(attempts.map(({ reason }) => reason?.message ?? 'held').sort(), [
    'held',
    /is in use by process/,
    /is in use/,
  ]);
  await attempts.find(({ value }) => value).value.close();
  t.equal((await resume('Two')).outcome.stop.kind, 'completed');
});

await t.test(
  '[session.crash-recovery] a live run holds its session, and a killed one does not',
  async (t) => {
    let arrive;
    const arrived = new Promise((resolve) => {
      arrive = resolve;
    });
    const hang = () => new Promise(() => arrive());
    const { at, flags, id, requests, resume } = await begun([say('First'), call('dir_list', {}), hang]);
    const { child, ended } = at.start(['run', 'Two', '--resume', id, ...flags]);
    await arrived;
    await t.rejects(resume('Rival'), { message: new RegExp(`in use by process ${child.pid}`) });
    child.kill('SIGKILL');
    await ended;
    await resume('Three');
    t.match(textsOf(requests.at(-1)), ['One', 'First', 'Two', 'dir_list', /a\.txt/, 'Three']);
    t.same(readdirSync(join(at.sessions, '.locks')), []);
  },
);

await t.test(
  "a resumed chat keeps its model if --provider names the session's, in any letter case",
  async (t) => {
    const { at, baseUrl, id } = await begun([]);
    at.configure(`[providers.own]\nbase-url = "${baseUrl}"`);
    const modelWith = (provider) => withSessionModel({ workspace: at.workspace, resume: id, provider }).model;
    t.strictSame(['own', 'Own', 'openai'].map(modelWith), ['m', 'm', undefined]);
  },
);
