import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../../../schemas/load/diagnostic.js';
import { invalid } from '../../packs/fault.js';

const GIT_URL = /^((https?|ssh|git|file):\/\/|[\w.-]+@[\w.-]+:)/i;
const CLONE_TIMEOUT_MS = 120_000;

/** Gives `use` a folder: the source itself, or a temporary clone of a Git URL, which may end in `#branch-or-tag`. */
export async function withFolder<Value>(
  source: string,
  use: (folder: string) => Promise<Value>,
): Promise<Value> {
  if (existsSync(source) || !GIT_URL.test(source)) return use(source);
  const [url = '', ref] = source.split('#');
  const folder = await mkdtemp(join(tmpdir(), 'hcp-clone-'));
  // A link in someone else's repository must not make a local file part of the pack.
  const argv = [
    'clone',
    '--quiet',
    '--depth=1',
    '--config=core.symlinks=false',
    ...(ref ? [`--branch=${ref}`] : []),
  ];
  try {
    await promisify(execFile)('git', [...argv, '--', url, folder], { timeout: CLONE_TIMEOUT_MS }).catch(
      (error) => {
        throw invalid(
          `git could not clone the pack: ${error.stderr?.trim() || error.code || messageOf(error)}`,
          'Check the URL, and that git is installed.',
        );
      },
    );
    return await use(folder);
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}
