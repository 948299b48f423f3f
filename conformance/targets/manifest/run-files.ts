// The files and the environment that a manifest gives its command.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { stringify as toToml } from 'smol-toml';
import { stringify as toYaml } from 'yaml';
import type { Manifest, ManifestValue } from '../../../schemas/generated/index.js';
import { fillData, fillText, type Values } from '../../chapters/kit/template.js';
import { isolatedWithPath } from '../protocol/launches.js';

function contentOf(name: string, template: ManifestValue, values: Values): string {
  if (typeof template !== 'object') return fillText(String(template), values);
  const data = fillData(template, values);
  if (/\.toml$/i.test(name)) return toToml(data);
  // Every string is quoted, so that a YAML 1.1 parser does not take one for a date or a boolean.
  return /\.ya?ml$/i.test(name) ? toYaml(data, { defaultStringType: 'QUOTE_DOUBLE' }) : JSON.stringify(data);
}

export function writeFiles({ files = {} }: Manifest, home: string, values: Values): void {
  for (const [name, template] of Object.entries(files)) {
    const place = join(home, name);
    mkdirSync(dirname(place), { recursive: true });
    writeFileSync(place, contentOf(name, template, values));
  }
}

export function environmentOf({ env = {} }: Manifest, home: string, values: Values): NodeJS.ProcessEnv {
  const own = Object.entries(env).flatMap(([name, template]) => {
    const value = fillData(template, values);
    if (value === undefined) return [];
    return [[name, typeof value === 'string' ? value : JSON.stringify(value)]];
  });
  return { ...isolatedWithPath(home), ...Object.fromEntries(own) };
}
