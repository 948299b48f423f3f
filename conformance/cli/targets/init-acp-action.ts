import { lstatSync, mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import { stringify } from 'yaml';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { draftManifest } from '../../targets/drafting/draft-manifest.js';
import { interruption } from '../suite/run-action.js';

export interface InitFlags {
  readonly acp?: boolean;
  readonly env?: readonly string[];
  readonly out?: string;
  readonly timeout?: number;
}

const usage = (cause: string, remedy: string): InputError => new InputError({ code: 'usage', cause, remedy });

function variableOf(typed: string): [string, string] {
  const [, name, value = ''] = /^([^=]+)=(.*)$/s.exec(typed) ?? [];
  if (!name) throw usage(`--env ${typed} gives no value`, 'Write NAME=VALUE.');
  return [name, value];
}

export async function initAcpAction(
  command: readonly string[],
  { env = [], out = 'agent.yaml', timeout }: InitFlags,
): Promise<void> {
  if (command.length === 0)
    throw usage(
      "--acp needs the agent's command",
      'Put it after "--": conformance init --acp -- my-agent --acp',
    );
  if (!/\.ya?ml$/i.test(out))
    throw usage(`--runtime would not take "${out}" for a manifest`, 'End its name in .yaml.');
  if (lstatSync(out, { throwIfNoEntry: false }))
    throw new InputError({
      code: 'file-exists',
      file: out,
      cause: 'the draft would overwrite this file',
      remedy: 'Name another with --out.',
    });
  const signal = interruption();
  const { manifest, toDo } = await draftManifest(command, Object.fromEntries(env.map(variableOf)), {
    timeoutMs: timeout,
    signal,
  });
  if (signal.aborted) throw usage('the probe was interrupted', 'Nothing was written.');
  const notes = toDo.map((line) => `# To do: ${line.replace(/\s+/g, ' ')}\n`).join('');
  mkdirSync(dirname(out), { recursive: true });
  writeWhole(out, notes + stringify(manifest, { lineWidth: 0, aliasDuplicateObjects: false }));
  console.log(`Wrote ${out} for ${manifest.name}. It declares ${manifest.supported?.join(', ')}.`);
  for (const line of toDo) console.log(`\nTo do: ${line}`);
  console.log(`\nNext:\n\n  conformance doctor --runtime ${out}\n  conformance run --runtime ${out} --quick`);
}
