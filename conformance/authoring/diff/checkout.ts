// The files of a git revision, in a scratch folder. The repository, its index and its work tree are not touched.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';

const ENTRY = 'spec/index.ts';
const FOLDERS = ['spec', 'schemas', 'conformance', 'fixtures'];

function git(cwd: string, words: readonly string[], env: NodeJS.ProcessEnv = {}, input?: string): string {
  return execFileSync('git', words, {
    cwd,
    input,
    env: { ...process.env, ...env },
    stdio: 'pipe',
    maxBuffer: Infinity,
    encoding: 'utf8',
  });
}

/** The nearest folder, from this one upwards, that holds the spec's source. */
export function sourceRoot(folder: string): string {
  const here = resolve(folder);
  if (existsSync(join(here, ENTRY))) return here;
  if (dirname(here) !== here) return sourceRoot(dirname(here));
  const remedy = 'Run this in a clone of the Harness Spec repository.';
  throw new InputError({
    code: 'no-source',
    cause: `there is no ${ENTRY} here or in a folder above`,
    remedy,
  });
}

export function commitOf(root: string, ref: string): string {
  try {
    return git(root, ['rev-parse', '--verify', '--end-of-options', `${ref}^{commit}`]).trim();
  } catch (error) {
    const { stderr, status } = error as { stderr?: string; status: number | null };
    if (status === null)
      throw new InputError({ code: 'no-git', cause: 'git could not be started', remedy: 'Install it.' });
    const cause = `git cannot find the revision "${ref}": ${stderr?.trim()}`;
    throw new InputError({
      code: 'no-revision',
      cause,
      remedy: 'Name a commit, branch or tag, such as HEAD or main.',
    });
  }
}

/** Returns the folder, inside `scratch`, that stands for the root. */
export function checkOut(root: string, commit: string, scratch: string): string {
  const target = join(scratch, 'revision');
  mkdirSync(target);
  const index = { GIT_INDEX_FILE: join(scratch, 'index') };
  git(root, ['read-tree', commit], index);
  const files = git(root, ['ls-files', '-z', '--', ...FOLDERS], index);
  git(root, ['checkout-index', '-z', '--stdin', `--prefix=${target}/`], index, files);
  const folder = join(target, git(root, ['rev-parse', '--show-prefix']).trim());
  if (existsSync(join(folder, ENTRY))) return folder;
  throw new InputError({
    code: 'no-source',
    cause: `that revision has no ${ENTRY}`,
    remedy: 'Name a later one.',
  });
}
