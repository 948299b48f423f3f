// Takes this machine's paths and ports out of a text that others will read.
import { homedir, tmpdir } from 'node:os';
import { packageRoot } from '../../../schemas/support/package-info.js';

export function withoutLocalPaths(text: string): string {
  const places = { PACKAGE: packageRoot.replace(/\/$/, ''), TMP: tmpdir(), HOME: homedir() };
  return Object.entries(places)
    .filter(([, path]) => path.length > 1)
    .sort(([, one], [, other]) => other.length - one.length)
    .reduce((rest, [name, path]) => rest.replaceAll(`${path}/`, () => `$${name}/`), text)
    .replace(/(?<=\$TMP\/)[\w.-]+/g, 'SCRATCH')
    .replace(/(?<=127\.0\.0\.1:)\d+/g, 'PORT')
    .replace(/ \(load [\d.]+ on \d+ cores[^)]*\)/g, '');
}

/** A rerun command that works wherever the package is installed. */
export const portableCommand = (rerun: string): string => rerun.replace(/^.*? run /, 'npx conformance run ');
