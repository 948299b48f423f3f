// Compares the source in the work tree with that of a git revision.
import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { canonicalJson } from '../../../schemas/load/canonical.js';
import { drivers } from '../../chapters/drivers.js';
import { type Bundler, bundlerIn } from '../kit/bundler.js';
import { type Change, catalogueChanges, chartChanges, fixtureChanges } from './changes.js';
import { checkOut, commitOf, sourceRoot } from './checkout.js';
import { differingFiles, fixturesIn, revisionIn } from './spec-revision.js';

export interface Difference {
  readonly version: 1;
  readonly commit: string;
  readonly changes: readonly Change[];
  /** A runtime that passed may now fail if it declares one of these. Every runtime declares `core`. */
  readonly may_fail: readonly string[];
}

const FIXTURE = /\.ya?ml$/i;
/** All that decides a verdict is reached from these. */
const JUDGES = ['conformance/engine/run-suite.ts', 'conformance/chapters/drivers.ts'];
/** These are compared as the data that they define. */
const DEFINITIONS = /^spec\/.*(\/charts\/|-chart\.ts$|\/requirements\b)/;

async function judgingCode(root: string, bundler: Bundler): Promise<Set<string>> {
  const { metafile } = await bundler.build({
    absWorkingDir: root,
    entryPoints: JUDGES,
    outdir: 'unwritten',
    bundle: true,
    packages: 'external',
    format: 'esm',
    platform: 'node',
    write: false,
    metafile: true,
    logLevel: 'silent',
  });
  return new Set(Object.keys(metafile.inputs).filter((file) => !DEFINITIONS.test(file)));
}

/** A file without its comments, types, descriptions and layout. */
function normalisedText(path: string, bundler: Bundler): string | undefined {
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, 'utf8');
  if (path.endsWith('.ts')) return bundler.transformSync(text, { loader: 'ts', minifyWhitespace: true }).code;
  return canonicalJson(
    JSON.parse(text, (key, value) =>
      key === 'description' && typeof value === 'string' ? undefined : value,
    ),
  );
}

/** The effect of a change to judging code, a schema or a fixture's data is unknown, so it may fail any runtime. */
async function fileChanges(old: string, root: string, bundler: Bundler): Promise<Change[]> {
  const [, sources] = differingFiles(old, root, [
    '{spec,schemas,conformance}/**/*.ts',
    'schemas/*.schema.json',
  ]);
  const judging = await judgingCode(root, bundler);
  const code = sources
    .filter((file) => judging.has(file) || file.endsWith('.json'))
    .filter((file) => normalisedText(join(old, file), bundler) !== normalisedText(join(root, file), bundler));
  const data = new Set(
    differingFiles(old, root, ['fixtures/**'])
      .flat()
      .filter((file) => !FIXTURE.test(file) && !/(^|\/)README\.md$/.test(file)),
  );
  return [...code, ...data].map((id) => ({
    subject: 'file',
    id,
    change: existsSync(join(old, id)) ? (existsSync(join(root, id)) ? 'changed' : 'removed') : 'added',
    fields: [],
    may_fail: ['core'],
  }));
}

export async function diff(ref: string, folder: string): Promise<Difference> {
  const root = sourceRoot(folder);
  const commit = commitOf(root, ref);
  const bundler = bundlerIn(root);
  const scratch = mkdtempSync(join(tmpdir(), 'conformance-diff-'));
  try {
    const old = checkOut(root, commit, scratch);
    const after = await revisionIn(root, join(scratch, 'after.mjs'), bundler, 'the work tree');
    const before = await revisionIn(old, join(scratch, 'before.mjs'), bundler, ref);
    const [were, are] = differingFiles(old, root, ['fixtures/**']).map((files) =>
      files.filter((file) => FIXTURE.test(file)),
    );
    const changes = [
      ...chartChanges(
        before,
        after,
        drivers.flatMap(({ replayRequirement }) => replayRequirement ?? []),
      ),
      ...catalogueChanges(before, after),
      ...fixtureChanges(fixturesIn(old, were ?? []), fixturesIn(root, are ?? [])),
      ...(await fileChanges(old, root, bundler)),
    ];
    // No runtime that passed can have declared a capability that did not exist.
    const existing = new Set(before.chapters.flatMap(({ capabilities }) => Object.keys(capabilities)));
    const judged = changes.map((change) => ({
      ...change,
      may_fail: change.may_fail.filter((id) => existing.has(id)),
    }));
    return {
      version: 1,
      commit,
      changes: judged,
      may_fail: [...new Set(judged.flatMap((change) => change.may_fail))].sort(),
    };
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
