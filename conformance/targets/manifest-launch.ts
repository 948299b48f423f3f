// A manifest as a runtime: a process of ours speaks the protocol to the runner, and the manifest's transport to the agent.
import { existsSync, mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import envPaths from 'env-paths';
import type { Manifest } from '../../schemas/generated/index.js';
import { digestOf } from '../../schemas/load/canonical.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { locate } from '../../schemas/load/load.js';
import type { Source } from '../../schemas/load/source.js';
import { fillCommand, fillText } from '../chapters/kit/template.js';
import type { Launch } from '../engine/processes/launch.js';
import { overAcp } from './acp/adapt-case.js';
import { withOwnTool } from './application/adapt-case.js';
import { blindSpotOf, observedThrough } from './manifest/blind-spots.js';
import { findProgram } from './manifest/find-program.js';
import { loadManifest } from './manifest/load-manifest.js';
import {
  fixedValues,
  type ManifestPlaces,
  packageFileOf,
  usedPlaceholders,
} from './manifest/placeholders.js';
import { isolatedWithPath } from './protocol/launches.js';

/** Each case starts the agent, which takes some agents 15 s on a busy machine. */
const ACP_TIMEOUT_MS = 60_000;

function refuseMissingPrograms(source: Source<Manifest>, places: ManifestPlaces): void {
  for (const field of ['command', 'follow_up', 'runtime_version'] as const) {
    const command = source.value[field];
    if (!Array.isArray(command)) continue;
    const [program = ''] = fillCommand(command, fixedValues(places));
    if (findProgram(program, places.file)) continue;
    const remedy = /\s/.test(fillText(String(command[0]), {}))
      ? 'There is no shell: make each argument an item of the list.'
      : 'Name an executable on the PATH, or give its path from the manifest.';
    const cause = `there is no program "${program}"`;
    throw new InputError(locate(source, { path: [field], code: 'no-program', cause, remedy }));
  }
}

function refuseMissingPackages(source: Source<Manifest>, places: ManifestPlaces): void {
  const { runtime_version: version } = source.value;
  if (typeof version !== 'object' || Array.isArray(version)) return;
  for (const [index, name] of version.packages.entries()) {
    const file = packageFileOf(name, places);
    if (existsSync(file)) continue;
    const path = ['runtime_version', 'packages', index];
    const cause = `the version of "${name}" cannot be read, as there is no ${file}`;
    const remedy = 'Install the package there, or give runtime_version as text or as a command.';
    throw new InputError(locate(source, { path, code: 'bad-manifest', cause, remedy }));
  }
}

function cacheFolderFor(installation: string): string {
  const { cache } = envPaths('harness-spec', { suffix: '' });
  const folder = join(cache, 'agents', digestOf(installation).slice(-12));
  mkdirSync(folder, { recursive: true });
  return folder;
}

/** `packages` is what {{packages}} stands for. By default, the manifest's folder. */
export function manifestLaunch(typed: string, packages?: string): Launch {
  const source = loadManifest(typed);
  const { value: manifest } = source;
  const file = resolve(typed);
  const cache = usedPlaceholders(manifest).has('cache') ? cacheFolderFor(packages ?? file) : undefined;
  const places: ManifestPlaces = { file, packages, cache };
  refuseMissingPrograms(source, places);
  refuseMissingPackages(source, places);
  const { name, own_tool, transport = 'command-line' } = manifest;
  return {
    label: name,
    command: process.execPath,
    args: [fileURLToPath(new URL(`${transport}/main.js`, import.meta.url)), JSON.stringify(places)],
    environment: isolatedWithPath,
    habits: {
      toolPrefix: manifest.tool_prefix,
      ownPrompts: manifest.own_prompts,
      sideRequests: manifest.side_requests,
      requestClasses: manifest.request_classes,
    },
    sweeps: manifest.sweeps,
    blindSpot: blindSpotOf(manifest),
    observes: observedThrough(manifest),
    ...(transport === 'acp' && {
      overAcp: true,
      sweeps: manifest.sweeps ?? false,
      slow: false,
      adapt: overAcp,
      timeoutMs: ACP_TIMEOUT_MS,
      mainWire: manifest.wires[0],
    }),
    ...(own_tool && { ownTool: own_tool.name, adapt: (played) => withOwnTool(played, own_tool) }),
  };
}
