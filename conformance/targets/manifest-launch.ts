import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import which from 'which';
import { InputError } from '../../schemas/load/diagnostic.js';
import { locate } from '../../schemas/load/load.js';
import { fillCommand, fillText } from '../chapters/kit/template.js';
import type { Launch } from '../engine/launch.js';
import { isolatedEnvironment } from './protocol/launches.js';
import { blindSpotOf, observedThrough } from './manifest/declaration.js';
import { loadManifest } from './manifest/load-manifest.js';
import { fixedValues } from './manifest/placeholders.js';

/** A path is relative to the manifest, and a bare name is looked up on the user's PATH. */
export function findProgram(name: string, file: string): string | null {
  return which.sync(/[/\\]/.test(name) ? resolve(dirname(file), name) : name, { nothrow: true });
}

/** `packages` is what {{packages}} stands for. By default, the manifest's folder. */
export function manifestLaunch(file: string, packages?: string): Launch {
  const source = loadManifest(file);
  const { value: manifest } = source;
  for (const field of ['command', 'follow_up', 'runtime_version'] as const) {
    const command = manifest[field];
    if (!Array.isArray(command)) continue;
    const [program = ''] = fillCommand(command, fixedValues(file, packages));
    if (findProgram(program, file)) continue;
    const remedy = /\s/.test(fillText(String(command[0]), {}))
      ? 'There is no shell: make each argument an item of the list.'
      : 'Name an executable on the PATH, or give its path from the manifest.';
    const cause = `there is no program "${program}"`;
    throw new InputError(locate(source, { path: [field], code: 'no-program', cause, remedy }));
  }
  const { name, tool_prefix, own_prompts, side_requests } = manifest;
  return {
    label: name,
    command: process.execPath,
    args: [
      fileURLToPath(new URL('main.js', import.meta.url)),
      resolve(file),
      ...(packages ? [packages] : []),
    ],
    environment: (home) => ({ ...isolatedEnvironment(home), PATH: process.env.PATH }),
    habits: { toolPrefix: tool_prefix, ownPrompts: own_prompts, sideRequests: side_requests },
    blindSpot: blindSpotOf(manifest),
    observes: observedThrough(manifest),
  };
}
