import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parse, stringify } from 'yaml';
import { folderWith } from '../../../test/support.js';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const AGENT = here('agent.js');
export const MANIFEST = here('agent.yaml');

export const fileWith = (text) => join(folderWith({ 'agent.yaml': text }), 'agent.yaml');

/** The manifest of agent.js with these fields replaced. */
export function manifestWith(changes) {
  const manifest = parse(readFileSync(MANIFEST, 'utf8').replaceAll('./agent.js', JSON.stringify(AGENT)));
  return fileWith(stringify({ ...manifest, ...changes }));
}
