import { statSync } from 'node:fs';
import { isRecord } from '../../../schemas/load/canonical.js';
import { type Diagnostic, InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml } from '../../../schemas/load/source.js';
import { lintPack, packFolderOf } from '../../../schemas/packs/read-pack.js';
import { loadSuite } from '../../engine/load-suite.js';
import { readBaseline } from '../../reporting/baseline/baseline-file.js';
import { counted } from '../../reporting/results/text.js';
import { loadManifest } from '../../targets/manifest/load-manifest.js';
import { printJson } from '../common/options.js';

/** By its keys, since a file may have any name. What cannot be parsed is left for the fixtures' loader to explain. */
function kindOf(path: string): 'pack' | 'manifest' | 'baseline' | 'fixture' {
  if (packFolderOf(path) !== undefined) return 'pack';
  try {
    // A pipe can be read only once.
    if (!statSync(path).isFile()) return 'fixture';
    const { value } = parseYaml(readText(path), path);
    const keys = Object.keys(isRecord(value) ? value : {}).map((key) => key.toLowerCase());
    const has = (...wanted: string[]): boolean => wanted.some((key) => keys.includes(key));
    if (has('id', 'title', 'requirements')) return 'fixture';
    if (has('command', 'name')) return 'manifest';
    return has('version', 'failures', 'capabilities') ? 'baseline' : 'fixture';
  } catch {
    return 'fixture';
  }
}

export function validateAction(paths: readonly string[], { json }: { readonly json?: boolean }): void {
  const kinds = paths.map(kindOf);
  const given = (kind: string): string[] => paths.filter((_, index) => kinds[index] === kind);
  const linted = [...new Set(given('pack').flatMap((path) => packFolderOf(path) ?? []))].map((folder) =>
    lintPack(folder),
  );
  const problems: Diagnostic[] = linted.flatMap((one) => one.problems);
  function collect(read: () => unknown[]): unknown[] {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.diagnostics);
      return [];
    }
  }
  const read = {
    fixture: collect(() =>
      (kinds.includes('fixture') ? loadSuite(given('fixture')) : []).map(({ value }) => value),
    ),
    pack: linted.flatMap(({ pack }) => pack ?? []),
    manifest: given('manifest').flatMap((file) => collect(() => [loadManifest(file).value])),
    baseline: given('baseline').flatMap((file) =>
      collect(() => [{ ...readBaseline(file), text: undefined }]),
    ),
  };
  const found = Object.entries(read).filter(([kind]) => given(kind).length > 0);
  const valid = problems.length === 0;
  if (!valid) process.exitCode = 2;
  if (json) {
    const lists = Object.fromEntries(found.map(([kind, values]) => [`${kind}s`, values]));
    printJson({ valid, problems, fixtures: [], ...lists });
  } else if (valid) {
    const what = new Intl.ListFormat('en-GB').format(
      found.map(([kind, { length }]) => counted(length, kind)),
    );
    console.log(`${what} ${Object.values(read).flat().length === 1 ? 'is' : 'are'} valid.`);
  } else throw new InputError(problems);
}
