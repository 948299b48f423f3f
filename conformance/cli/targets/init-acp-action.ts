import { lstatSync, mkdirSync } from 'node:fs';
import { dirname, isAbsolute } from 'node:path';
import { stringify } from 'yaml';
import type { ManifestValue } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml } from '../../../schemas/load/source.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { draftManifest } from '../../targets/drafting/draft-manifest.js';
import { interruption } from '../common/interruption.js';
import { usageError } from '../common/usage-error.js';

export interface InitFlags {
  readonly acp?: boolean;
  readonly env?: readonly string[];
  readonly file?: readonly string[];
  readonly authMethod?: string;
  readonly out?: string;
  readonly timeout?: number;
}

function variableOf(typed: string): [string, string] {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
  if (!name) throw usageError(`--env ${typed} gives no value`, 'Write NAME=VALUE.');
  return [name, value];
}

/** JSON and YAML are kept as data, so that "{{context_window}}" becomes a number and "{{mcp_servers}}" a mapping. */
function fileOf(typed: string): [string, ManifestValue] {
  const [, place, file] = /^(?:~\/)?([^=]+)=(.+)$/s.exec(typed) ?? [];
  if (!place || !file || isAbsolute(place))
    throw usageError(
      `--file ${typed} does not give a place in the agent's home and a file to put there`,
      'Write PLACE=FILE, such as .agent/config.json=config.json.',
    );
  const text = readText(file);
  return [place, /\.(json|ya?ml)$/i.test(place) ? (parseYaml(text, file).value as ManifestValue) : text];
}

export async function initAcpAction(
  command: readonly string[],
  { env = [], file, authMethod, out = 'agent.yaml', timeout }: InitFlags,
): Promise<void> {
  if (command.length === 0)
    throw usageError(
      "--acp needs the agent's command",
      'Put it after "--": conformance init --acp -- my-agent --acp',
    );
  if (!/\.ya?ml$/i.test(out))
    throw usageError(`--runtime would not take "${out}" for a manifest`, 'End its name in .yaml.');
  if (lstatSync(out, { throwIfNoEntry: false }))
    throw new InputError({
      code: 'file-exists',
      file: out,
      cause: 'the draft would overwrite this file',
      remedy: 'Name another with --out.',
    });
  const own = {
    env: Object.fromEntries(env.map(variableOf)),
    files: file && Object.fromEntries(file.map(fileOf)),
    auth_method: authMethod,
  };
  const signal = interruption();
  const { manifest, toDo } = await draftManifest(command, own, {
    timeoutMs: timeout,
    signal,
  });
  if (signal.aborted) throw usageError('the probe was interrupted', 'Nothing was written.');
  const notes = toDo.map((line) => `# To do: ${line.replace(/[\r\n]+/g, '\n#   ')}\n`).join('');
  mkdirSync(dirname(out), { recursive: true });
  writeWhole(out, notes + stringify(manifest, { lineWidth: 0, aliasDuplicateObjects: false }));
  console.log(
    `Wrote ${out} for ${manifest.name}. It declares ${manifest.supported?.join(', ') || 'only what is required of every agent'}.`,
  );
  for (const line of toDo) console.log(`\nTo do: ${line.replaceAll('\n', '\n  ')}`);
  console.log(`\nNext:\n\n  conformance doctor --runtime ${out}\n  conformance run --runtime ${out} --quick`);
}
