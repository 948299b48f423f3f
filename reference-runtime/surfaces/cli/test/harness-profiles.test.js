import { existsSync, symlinkSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { trust, untrust } from '#dist/reference-runtime/agent/profiles/trust.js';
import { resolveSettings } from '#dist/reference-runtime/agent/settings.js';
import { answer, callPart, place, prompted, resultsOf, script } from '../../../test/harness.js';

const CONFIG = `[default]
model = "from-default"
max-turns = 9

[[profiles]]
name = "edit"
write = true
approve-up-to = "medium"
write-scope = ["a/**=denied", "b/**=denied"]

[[profiles]]
name = "narrow"
model = "from-narrow"
write-scope = ["c/**=denied"]
`;

const CARD = `{
  "source": "a test",
  "as_of": "2026-01-02",
  "models": {
    "m": { "input_usd_per_mtok": 3, "cached_input_usd_per_mtok": 0.3, "output_usd_per_mtok": 15 }
  }
}
`;

const SAVED = {
  'a BOM': (text) => `\ufeff${text}`,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  tabs: (text) => text.replace(/^ */gm, '\t').replaceAll(' = ', '\t=\t'),
  'blank lines': (text) => `\n${text.replaceAll('\n', ' \n\n')}`,
  'no last line end': (text) => text.trim(),
  'other letter case': (text) =>
    text.replace(/max-turns|medium|default(?=\])|source/g, (word) => word.toUpperCase()),
};

function resolved(at, typed) {
  const warnings = [];
  return {
    ...resolveSettings({ workspace: at.workspace, ...typed }, (_code, message) => warnings.push(message)),
    warnings,
  };
}

await t.test('[cli.profiles] a later layer replaces whole keys, and a typed flag comes last', async (t) => {
  const at = place().enter();
  at.configure(CONFIG);
  t.has(resolved(at, { profile: ['edit'] }).settings, { model: 'from-default', write: true, maxTurns: 9 });
  const { settings } = resolved(at, {
    profile: ['edit', 'narrow'],
    maxTurns: 2,
    write: false,
    model: undefined,
  });
  t.has(settings, { model: 'from-narrow', write: false, maxTurns: 2 });
  t.same(settings.writeScope, ['c/**=denied']);
});

await t.test(
  '[cli.profiles] a run records each profile that shaped it, with a digest of its own table',
  async (t) => {
    const at = place().enter();
    const source = at.configure(CONFIG);
    const { events } = await prompted(at, { baseUrl: script().baseUrl, profile: ['narrow'] });
    const [base, narrow] = events[0].profiles;
    t.match(
      [base, narrow],
      [
        { name: 'default', source, sha256: /^[0-9a-f]{64}$/ },
        { name: 'narrow', source },
      ],
    );
    at.configure(`# a comment\n${CONFIG.replace('max-turns = 9', 'max-turns = 8')}`);
    const [changed, same] = resolved(at, { profile: ['narrow'] }).layers;
    t.not(changed.sha256, base.sha256);
    t.equal(same.sha256, narrow.sha256);
  },
);

await t.test(
  "[cli.profiles] a repository's profile is read only while it is as it was trusted",
  async (t) => {
    const at = place({ '.harness/harness.toml': 'not even TOML' }).enter();
    at.configure(CONFIG);
    t.match(resolved(at), { settings: { model: 'from-default' }, warnings: [/not trusted.*profiles trust/] });
    at.write('.harness/harness.toml', '[default]\nmodel = "from-repository"');
    trust(at.workspace);
    t.equal(resolved(at).settings.model, 'from-repository');
    t.equal(resolved(at, { profile: ['narrow'] }).settings.model, 'from-narrow');
    untrust(at.workspace);
    t.equal(resolved(at).settings.model, 'from-default');
    trust(at.workspace);
    at.write('.harness/harness.toml', '[default]\nmodel = "swapped"');
    t.match(resolved(at), { settings: { model: 'from-default' }, warnings: [/has changed/] });
    for (const grant of [
      '[default]\nwrite = true',
      '[providers.openai]\nbase-url = "http://127.0.0.1:1/v1"',
    ]) {
      at.write('.harness/harness.toml', grant);
      t.throws(() => trust(at.workspace), { message: /harness\.toml:\d: .*(write|providers)/ });
    }
  },
);

await t.test('[cli.profiles] a mistake is refused with its place and a remedy', async (t) => {
  const at = place().enter();
  for (const [config, message, profile] of [
    ['[default]\nmax_turns = 3', /harness\.toml:2: .*max_turns.*\n.*"max-turns"/],
    ['[default]\nmodel = sonnet', /harness\.toml:2: /],
    ['[[profiles]]\nname = "a"\n[[profiles]]\nname = "A"', /:3: two profiles are named/],
    ['[[profiles]]\nwrite = true', /:1: this profile has no name/],
    ['[default]\nallow-program = ["npm"]', /Add write = true/],
    ['version = 2', /version/],
    [Buffer.from(`\ufeff${CONFIG}`, 'utf16le'), /Save it as UTF-8/],
    [CONFIG, /no profile "edti"\n.*"edit"/, ['edti']],
  ]) {
    at.configure(config);
    t.throws(() => resolved(at, { profile }), { message });
  }
});

await t.test('[cli.profiles] a profile and a rate card read the same however they were saved', async (t) => {
  const at = place().enter();
  async function read(save) {
    at.configure(save(CONFIG));
    const settings = {
      baseUrl: script().baseUrl,
      model: 'm',
      profile: ['edit'],
      prices: at.write('card.json', save(CARD)),
    };
    const { events, outcome } = await prompted(at, settings);
    return { profiles: events[0].profiles, cost: outcome.cost };
  }
  const clean = await read(String);
  t.same(clean.cost, { micro_usd: 4500, source: 'a test', as_of: '2026-01-02' });
  for (const [name, save] of Object.entries(SAVED)) t.same(await read(save), clean, name);
  await t.rejects(
    read((text) => text.replace('0.3', '-0.3')),
    { message: /card\.json:5: .*cached_input/ },
  );
});

await t.test('[cli.default-scope] with writing on, .git and .harness are denied unasked', async (t) => {
  const at = place({ '.git/config': '' }).enter();
  at.configure('[default]\nwrite = true');
  const paths = ['.git/hooks/pre-commit', '.harness/harness.toml', 'notes.txt'];
  const { baseUrl, requests } = script(
    answer(paths.map((path) => callPart('file_write', { path, text: 'x' }))),
  );
  const asked = [];
  const approver = (request) => asked.push(request.arguments.path) && { decision: 'allow' };
  await prompted(at, { baseUrl, model: 'm' }, { approver });
  t.same(
    paths.filter((path) => existsSync(join(at.workspace, path))),
    ['notes.txt'],
  );
  t.same(asked, ['notes.txt']);
  t.match(resultsOf(requests[1])[0], /did not run/);
});

await t.test(
  '[cli.context-files] the layers of the instruction keep their order, and files their labels',
  async (t) => {
    const at = place({ 'AGENTS.md': '\ufeffAGENTS TEXT\r\n', 'CLAUDE.md': 'CLAUDE TEXT' }).enter();
    const { baseUrl, requests } = script();
    const context = [at.write('a.md', 'FIRST'), at.write('b.md', 'SECOND')];
    const settings = { baseUrl, model: 'm', context, instructionsFile: at.write('own.md', 'OWN') };
    const { events } = await prompted(at, settings, {
      extensions: [() => ({ instructions: () => 'ADDED' })],
    });
    t.match(
      requests[0].instructions,
      /^You are.*OWN.*a\.md\n\nFIRST.*b\.md\n\nSECOND.*Workspace: .*\nAGENTS TEXT\n\nADDED$/s,
    );
    t.notMatch(requests[0].instructions, 'CLAUDE TEXT');
    t.same(
      events[0].context.map(({ path }) => path),
      [settings.instructionsFile, ...context, 'AGENTS.md'],
    );
    await prompted(at, { ...settings, projectInstructions: false });
    t.notMatch(requests[1].instructions, /AGENTS|CLAUDE/);
  },
);

await t.test(
  '[cli.context-files] a file that cannot be used refuses the run, and nothing is filed',
  async (t) => {
    const at = place().enter();
    const { baseUrl, requests } = script();
    const half = at.write('half.md', 'x'.repeat(140_000));
    await t.rejects(prompted(at, { baseUrl, model: 'm', context: ['absent.md'] }), {
      message: /absent\.md: no such file/,
    });
    t.notOk(existsSync(at.sessions));
    await t.rejects(prompted(at, { baseUrl, model: 'm', context: [half, half] }), {
      message: /the limit is 262144/,
    });
    t.equal(requests.length, 0);
  },
);

await t.test('[cli.context-files] an AGENTS.md that links out of the workspace is not read', async (t) => {
  const at = place().enter();
  symlinkSync(at.write('../diary.txt', 'PRIVATE'), join(at.workspace, 'AGENTS.md'));
  const { baseUrl, requests } = script();
  const { events } = await prompted(at, { baseUrl, model: 'm' });
  t.notMatch(requests[0].text, 'PRIVATE');
  t.match(events[0], { kind: 'warning', message: /AGENTS\.md: it links outside/ });
});

await t.test(
  'an extension gets the events of the run, and is closed even when a later one refuses it',
  async (t) => {
    const at = place().enter();
    const steps = [];
    const extension = () => ({
      onEvent: ({ kind }) => /^(started|finished|session)$/.test(kind) && steps.push(kind),
      afterRun: ({ output }, input) => steps.push(`${input} ${output}`),
      close: () => steps.push('close'),
    });
    const settings = { baseUrl: script().baseUrl, model: 'm' };
    await prompted(at, settings, { extensions: [extension] });
    await t.rejects(
      prompted(at, settings, { extensions: [extension, () => Promise.reject(new Error('no'))] }),
    );
    t.same(steps, ['started', 'finished', 'Go. Done.', 'session', 'close', 'close']);
  },
);
