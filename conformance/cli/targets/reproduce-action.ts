import { existsSync, mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { execa } from 'execa';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { adapterLaunch } from '../../targets/protocol/launches.js';
import { resolveAdapter } from '../../targets/resolve-runtime.js';

const SCRIPT_TIMEOUT_MS = 300_000;

export async function reproduceAction(
  runtime: string,
  wanted: readonly string[],
  { list }: { readonly list?: boolean },
): Promise<void> {
  const { adapter, packages } = await resolveAdapter(runtime);
  const folder = join(adapter.path, 'reproduce');
  const known = existsSync(folder) ? readdirSync(folder).map((file) => basename(file, '.ts')) : [];
  const unknown = wanted.find((fault) => !known.includes(fault));
  if (unknown !== undefined || known.length === 0) {
    throw new InputError({
      code: 'unknown-fault',
      cause: `${adapter.name} has no script for ${unknown === undefined ? 'any fault' : `"${unknown}"`}`,
      remedy: suggest(unknown ?? '', known),
    });
  }
  const home = mkdtempSync(join(tmpdir(), 'conformance-'));
  try {
    for (const fault of wanted.length > 0 ? wanted : known) {
      const { command, args = [], environment } = adapterLaunch(adapter.name, packages, `reproduce/${fault}`);
      console.log(`# ${fault}`);
      const { failed } = await execa(command, [...args, ...(list ? ['--list'] : [])], {
        env: environment(home),
        extendEnv: false,
        stdio: ['ignore', 'inherit', 'inherit'],
        timeout: SCRIPT_TIMEOUT_MS,
        reject: false,
      });
      if (failed) process.exitCode = 1;
    }
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
