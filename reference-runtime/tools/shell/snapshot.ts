// bashkit's snapshot leaves out the limits, so ours wraps it.

import type { ShellLimits, ShellSnapshotFile } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { conforms } from '../../../schemas/load/validate.js';
import { parsedIfJson } from '../../support/stored-files.js';

const VERSION = 1;

const badSnapshot = (why: string, remedy?: string): InputError =>
  new InputError({ code: 'bad-snapshot', cause: `the snapshot cannot be restored: ${why}`, remedy });

export function writeSnapshot(limits: ShellLimits, state: Uint8Array): string {
  const file: ShellSnapshotFile = { version: VERSION, limits, state: Buffer.from(state).toString('base64') };
  return JSON.stringify(file);
}

export function readSnapshot(text: string): { limits: ShellLimits; state: Uint8Array } {
  const file = parsedIfJson(text);
  if (conforms('ShellSnapshotFile', file))
    return { limits: file.limits, state: Buffer.from(file.state, 'base64') };
  if (isRecord(file) && typeof file.version === 'number' && file.version > VERSION)
    throw badSnapshot(
      `its format is version ${file.version}, and this reads ${VERSION}`,
      'Upgrade harness-spec.',
    );
  throw badSnapshot('it is damaged, or is no snapshot');
}
