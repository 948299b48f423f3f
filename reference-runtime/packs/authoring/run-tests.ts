// Runs a pack's own cases through the real checks, with its API or program stubbed, and gives a report.
import { createHmac } from 'node:crypto';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type {
  CaseResult,
  PackTestCase,
  PackTests,
  PackWebhook,
  Report,
} from '../../../schemas/generated/index.js';
import type { Problem } from '../../../schemas/load/explain.js';
import { load, validated } from '../../../schemas/load/load.js';
import { readText } from '../../../schemas/load/read-text.js';
import type { Source } from '../../../schemas/load/source.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { YamlText } from '../../../schemas/load/yaml-text.js';
import { jsonIn, textOf } from '../../../schemas/packs/json.js';
import { problem } from '../../../schemas/packs/lint-surface.js';
import { commandOf, type Pack, triggerOf } from '../../../schemas/packs/pack.js';
import { lintPack } from '../../../schemas/packs/read-pack.js';
import type { SettingValues } from '../../../schemas/packs/settings.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { SPEC_VERSION } from '../../../spec/catalogue.js';
import { invalid } from '../fault.js';
import { inbox, invoke, trigger } from '../operations.js';
import type { PackOutcome, Settings } from '../options.js';
import { type Difference, differences } from './differences.js';
import { Stubs } from './stubs.js';
import { packIn, type SecretSource, secretFromEnvironment, withTemporaryStore } from './temporary-store.js';

export const TESTS_FILE = 'tests.yaml';
const TEST_SECRET = 'test-secret';
const MAX_RECORDING_BYTES = 64 * 1024 * 1024;

export interface TestOptions {
  /** Only the cases whose name contains this. */
  readonly filter?: string;
  /** Asks the real API for each case that has neither replies nor a recording. */
  readonly record?: boolean;
  /** Lets a recording send a write. */
  readonly yes?: boolean;
  readonly set?: SettingValues;
}

const testSecret: SecretSource = (_name, { oauth }) =>
  oauth
    ? JSON.stringify({ client_id: 'test', client_secret: TEST_SECRET, refresh_token: TEST_SECRET })
    : TEST_SECRET;

const slugOf = (name: string): string =>
  name
    .toLowerCase()
    .replace(/[^\p{L}\d]+/gu, '-')
    .slice(0, 60);

function* caseProblems({ cases }: PackTests, { surface }: Pack): Generator<Problem> {
  const slugs = new Set<string>();
  for (const [index, { name, command, trigger }] of cases.entries()) {
    const at = ['cases', index];
    const known = Object.keys((command === undefined ? surface.triggers : surface.commands) ?? {});
    const called = command ?? trigger ?? '';
    if (!command === !trigger)
      yield problem(
        at,
        'bad-case',
        'a case needs exactly one of "command" and "trigger"',
        'Give one, and not both.',
      );
    else if (!known.includes(called))
      yield problem(
        at,
        'bad-case',
        `the pack has no ${command ? 'command' : 'trigger'} "${called}"`,
        suggest(called, known),
      );
    if (slugs.has(slugOf(name)))
      yield problem(
        at,
        'bad-case',
        'an earlier case has the same name',
        'Rename it. Letter case, punctuation and all after the 60th character are ignored.',
      );
    slugs.add(slugOf(name));
  }
}

function signedHeaders(
  { signature_header, encoding = 'hex', timestamp }: PackWebhook,
  body: string,
): Record<string, string> {
  const now = String(Math.floor(Date.now() / 1000));
  const prefix = timestamp ? (timestamp.prefix ?? '{timestamp}.').replace('{timestamp}', now) : '';
  const signature = createHmac('sha256', TEST_SECRET)
    .update(prefix + body)
    .digest(encoding);
  return {
    [signature_header]: `t=${now},v1=${signature}`,
    ...(timestamp?.header && { [timestamp.header]: now }),
  };
}

async function perform(
  settings: Settings,
  pack: Pack,
  { command, trigger: name = '', input = {} }: PackTestCase,
): Promise<PackOutcome & { asked: boolean; events: unknown[] }> {
  const { id } = pack.surface;
  const webhook = triggerOf(pack, name)?.webhook;
  const body = textOf(input);
  let asked = false;
  function confirm(): boolean {
    asked = true;
    return true;
  }
  const result = command
    ? await invoke(settings, {
        pack: id,
        command,
        input: jsonIn(body) ?? input,
        invoker: 'terminal',
        confirm,
      })
    : await trigger(settings, {
        pack: id,
        trigger: name,
        ...(webhook && { body, headers: signedHeaders(webhook, body) }),
      });
  return { ...result, asked, events: inbox(settings, {}).map(({ data }) => data) };
}

async function runCase(
  folder: string,
  pack: Pack,
  test: PackTestCase,
  options: TestOptions,
): Promise<Difference[]> {
  const recording = join(folder, 'recordings', `${slugOf(test.name)}.json`);
  const replies =
    test.replies ??
    (existsSync(recording) ? load('PackRecording', recording, MAX_RECORDING_BYTES).value.replies : undefined);
  const callsApi = pack.surface.adapter?.kind === 'http' && !triggerOf(pack, test.trigger ?? '')?.webhook;
  const isLive = options.record && callsApi && !replies;
  if (isLive && commandOf(pack, test.command ?? '')?.access === 'write' && !options.yes)
    return [
      {
        path: [],
        message: 'recording this case would change data at the real API. To allow that, add --yes',
      },
    ];
  const stubs = new Stubs(pack, test.program, isLive ? undefined : [...(replies ?? [])]);
  const liveSecret: SecretSource = (...credential) => {
    const secret = secretFromEnvironment(...credential);
    if (secret) stubs.mask.add([secret]);
    return secret;
  };
  const { error, ...result } = await withTemporaryStore(
    pack,
    isLive ? liveSecret : testSecret,
    { stubs },
    (settings) => perform(settings, pack, test),
  );
  const { outcome: wanted = 'ok', ...then } = test.then;
  const outcome = error?.code ?? 'ok';
  if (stubs.unexpected.length > 0) return stubs.unexpected.map((message) => ({ path: ['replies'], message }));
  if (outcome !== wanted)
    return [
      {
        path: ['then', 'outcome'],
        message: `expected the outcome "${wanted}", but got "${outcome}"${error ? `: ${error.message}` : ''}`,
      },
    ];
  if (isLive) {
    mkdirSync(dirname(recording), { recursive: true });
    writeWhole(recording, `${JSON.stringify({ version: 1, replies: stubs.recorded }, null, 2)}\n`);
  }
  const unused = stubs.replies?.length
    ? [
        {
          path: ['replies'],
          message: `the pack made too few requests, and left ${stubs.replies.length} of the case's replies unused`,
        },
      ]
    : [];
  return [...differences(then, stubs.mask.value({ ...result, ...stubs.seen }), ['then']), ...unused];
}

function readTests(folder: string): Source<PackTests> {
  const file = join(folder, TESTS_FILE);
  if (existsSync(file)) {
    // Parsed again without rounding, or two long ids that differ in the last digit would be equal.
    const source = load('PackTests', file);
    return validated('PackTests', { ...source, value: new YamlText(readText(file), file).value(jsonIn) });
  }
  const fields =
    lintPack(folder).pack?.surface.adapter?.kind === 'cli'
      ? 'program: { stdout: "[]" }, then: { argv: [--list] }'
      : 'replies: [{ body: [] }], then: { output: [] }';
  throw invalid(
    `${file} does not exist`,
    `Write it like:\n    version: 1\n    cases:\n      - { name: it lists, command: list, ${fields} }`,
  );
}

export async function runTests(folder: string, options: TestOptions): Promise<Report> {
  const source = readTests(folder);
  const pack = packIn(folder, { ...source.value.settings, ...options.set });
  validated('PackTests', source, [{ problems: (tests) => caseProblems(tests, pack) }]);
  const { id, version } = pack.surface;
  const started_at = new Date().toISOString();
  const results: CaseResult[] = [];
  for (const [index, test] of source.value.cases.entries()) {
    if (!test.name.includes(options.filter ?? '')) continue;
    const began = performance.now();
    const found = await runCase(folder, pack, test, options);
    results.push({
      id: `${id}/${slugOf(test.name)}`,
      title: test.name,
      file: source.file,
      capability: test.command ?? test.trigger ?? '',
      requirements: [],
      status: found.length > 0 ? 'failed' : 'passed',
      duration_ms: Math.round(performance.now() - began),
      failures: found.map(({ path, message }) => ({
        requirement: id,
        kind: 'core',
        severity: 'wrong-result',
        statement: test.name,
        message,
        line: source.lineOf(['cases', index, ...path]),
      })),
    });
  }
  if (results.length === 0) throw invalid(`no case has "${options.filter}" in its name`);
  const failed = results.filter(({ status }) => status === 'failed').length;
  return {
    version: 1,
    suite: { name: packageInfo.name, version: packageInfo.version, spec_version: SPEC_VERSION },
    runtime: { name: id, version },
    summary: { passed: results.length - failed, failed, skipped: 0, errored: 0 },
    started_at,
    settings: { selection: options.filter ? ['--filter', options.filter] : [], options: [] },
    duration_ms: results.reduce((sum, { duration_ms }) => sum + duration_ms, 0),
    results,
  };
}
