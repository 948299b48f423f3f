// The matrix as parts, each a run of the suite whose report is kept as soon as it has finished.
import { existsSync, mkdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import { loadSuite } from '#dist/conformance/engine/load-suite.js';
import { mergeShards } from '#dist/conformance/reporting/merge-shards.js';
import { readReport } from '#dist/conformance/reporting/results/saved.js';
import { loadManifest } from '#dist/conformance/targets/manifest/load-manifest.js';
import { adapterNamed } from '#dist/conformance/targets/protocol/adapter-folders.js';
import type { Manifest, Report } from '#dist/schemas/generated/index.js';
import { digestOf } from '#dist/schemas/load/canonical.js';
import { InputError } from '#dist/schemas/load/diagnostic.js';

export const PARTS_FOLDER = '.tools/.reports';
const MAIN = 'dist/conformance/cli/main.js';
/** For a runtime that starts a process for each case. An interruption then costs about a minute. */
const PARTS_OF_A_MANIFEST = 12;
/** Long, so that a busy machine does not look like a hang. */
const TIMEOUTS = { acp: '90s', other: '45s' };

export interface Part {
  readonly name: string;
  /** Exists once the part has finished. */
  readonly file: string;
  readonly flags: readonly string[];
}

let fixturesDigest: string | undefined;

function manifestOf(name: string): Manifest | undefined {
  const file = name === 'reference' ? '' : join(adapterNamed(name).path, 'manifest.yaml');
  return existsSync(file) ? loadManifest(file).value : undefined;
}

/** A part that was run with other fixtures or another manifest has another file, and so is not resumed. */
export function partsOf(name: string, quick = false): Part[] {
  const manifest = manifestOf(name);
  const count = manifest && !quick ? PARTS_OF_A_MANIFEST : 1;
  fixturesDigest ??= digestOf(loadSuite().map(({ value }) => value));
  const digest = digestOf([fixturesDigest, manifest ?? null, quick]).slice(-12);
  const common =
    manifest?.transport === 'acp'
      ? ['--timeout', TIMEOUTS.acp, '--wire', ...manifest.wires.slice(0, 1)]
      : ['--timeout', TIMEOUTS.other];
  return Array.from({ length: count }, (_, index) => ({
    name,
    file: join(PARTS_FOLDER, `${name}-${digest}-${index + 1}.json`),
    flags: [...common, ...(quick ? ['--quick'] : []), '--shard', `${index + 1}/${count}`],
  }));
}

/** Only the install has a network: someone else's runtime runs with nothing but loopback. */
export async function runPart({ name, file, flags }: Part, further: readonly string[]): Promise<void> {
  const unfinished = `${file}.partial`;
  const start = (program: string, words: readonly string[]) =>
    execa(program, words, { reject: false, stdout: 'ignore', stderr: 'inherit' });
  const run = [MAIN, 'run', '--runtime', name, '--json', '--out', unfinished, ...flags, ...further];
  console.log(`Running ${name}, part ${flags.at(-1)}`);
  mkdirSync(PARTS_FOLDER, { recursive: true });
  rmSync(unfinished, { force: true });
  if (name === 'reference') await start(process.execPath, run);
  else if (!(await start(process.execPath, [MAIN, 'install', name])).failed)
    await start('.tools/offline', [process.execPath, ...run]);
  // The exit code does not tell: it is also 2 for a part in which every case is skipped.
  const report = existsSync(unfinished) ? readReport(unfinished) : undefined;
  if (!report?.runtime.supported || report.interrupted) {
    const remedy = 'Its saved report is unchanged. Go on from here with --resume.';
    throw new InputError({ code: 'incomplete', cause: `${name} could not be run`, remedy });
  }
  renameSync(unfinished, file);
}

export const mergedParts = (parts: readonly Part[]): Report =>
  mergeShards(parts.map(({ file }) => ({ file, report: readReport(file) })));
