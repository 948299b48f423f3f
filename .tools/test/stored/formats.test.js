import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse as parseToml } from 'smol-toml';
import t from 'tap';
import { globSync } from 'tinyglobby';
import { parse as parseYaml } from 'yaml';
import { SAMPLES } from './home.js';

/** Where each sample keeps each shape that has a version. */
const PLACES = {
  Baseline: 'baseline.*',
  Charts: 'charts.json',
  Checkpoint: 'checkpoint.json',
  FixtureHeader: 'fixtures/*',
  HarnessConfig: 'config/*/harness.toml',
  HarnessRepositoryConfig: 'work/.harness/harness.toml',
  HarnessTrust: 'state/*/trust.json',
  HookFile: 'hooks.yaml',
  LoopFixture: 'fixtures/loop.yaml',
  Manifest: 'agent.yaml',
  McpProfile: 'mcp.toml',
  PackApiTokens: 'data/*/hcp/tokens.json',
  PackAuditRecord: 'data/*/hcp/audit.jsonl',
  PackBindings: 'data/*/hcp/packs/*/bindings.json',
  PackFixture: 'fixtures/pack.yaml',
  PackInbox: 'data/*/hcp/packs/*/inbox/*.json',
  PackPolicy: 'pack/policy.json',
  PackRecord: 'data/*/hcp/packs/*/record.json',
  PackRecording: 'pack/recordings/*.json',
  PackSurface: 'pack/surface.json',
  PackTests: 'pack/tests.yaml',
  PortableFixture: 'fixtures/portable.yaml',
  RateCard: 'prices.json',
  Report: '{report,shards/*}.json',
  RuleCases: 'rules/cases.json',
  RuleFixture: 'fixtures/rule.yaml',
  RuleJournalEntry: 'rules/journal.jsonl',
  RuleNotice: 'rules/mailbox/*/*.json',
  RuleWatch: 'rules/state.json',
  SessionHeader: 'state/*/sessions/*.jsonl',
  ShellFixture: 'fixtures/shell.yaml',
  ShellSnapshotFile: 'shell.json',
};
/** These come in the package, beside the only code that reads them. */
const SHIPPED = ['EquivalentMutants', 'SpecExamples', 'Parity', 'ParityContract'];
/** These are written for other programs, and never read back. */
const PUBLISHED = ['StepVectors', 'FunctionVectors', 'SpecDefinitions'];
/** These last only as long as the process that writes them. */
const TRANSIENT = ['PackRunningCall'];

function versionIn(file) {
  const text = readFileSync(file, 'utf8');
  const value = file.endsWith('.toml')
    ? parseToml(text)
    : parseYaml(file.endsWith('.jsonl') ? text.split('\n')[0] : text);
  return value.schema_version ?? value.version ?? 1;
}

const versions = new Map();
for (const file of globSync('schemas/*.schema.json')) {
  const schema = JSON.parse(readFileSync(file, 'utf8'));
  for (const [name, { properties = {} }] of [[schema.title, schema], ...Object.entries(schema.$defs ?? {})]) {
    const field = properties.schema_version ?? properties.version;
    if (field?.const ?? field?.enum) versions.set(name, field.enum ?? [field.const]);
  }
}

t.test('every version of every stored format has a sample', async (t) => {
  for (const [name, known] of versions) {
    if ([...SHIPPED, ...PUBLISHED, ...TRANSIENT].includes(name)) continue;
    const files = PLACES[name]
      ? globSync(`*/${PLACES[name]}`, { cwd: SAMPLES, dot: true, absolute: true })
      : [];
    const sampled = new Set(files.map(versionIn));
    t.same(
      known.filter((version) => !sampled.has(version)),
      [],
      `${name}, or else see docs/compatibility.md`,
    );
  }
});

t.test('every stored format has a version, and the manual lists it', async (t) => {
  const page = readFileSync('docs/compatibility.md', 'utf8');
  for (const name of Object.keys(PLACES)) {
    const row = page.split('\n').find((line) => line.includes(`\`${name}\``));
    t.match(row, `| ${versions.get(name)?.join(', ')} |`, name);
  }
});

t.test('no sample names the machine that wrote it', async (t) => {
  const files = globSync('**', { cwd: SAMPLES, dot: true });
  t.same(
    files.filter((file) =>
      /\/(tmp|root|Users)\/|127\.0\.0\.1/.test(readFileSync(join(SAMPLES, file), 'utf8')),
    ),
    [],
  );
});
