import { spawnSync } from 'node:child_process';
import { readFileSync, statSync } from 'node:fs';
import { join, relative } from 'node:path';
import ignore from 'ignore';

const GIT_MS = 10_000;

/** The path is absolute. A folder's ends in a slash. */
export type IsIgnored = (path: string) => boolean;

/**
 * Only Git knows every rule: files that are tracked in spite of a rule, the user's own excludes, and work
 * trees. Gives nothing outside a repository, without Git, or if the folder is itself ignored.
 */
export function ignoredByGit(folder: string, env: NodeJS.ProcessEnv): IsIgnored | undefined {
  // A repository's settings could name a program as its file system monitor.
  const args = [
    '-c',
    'core.fsmonitor=',
    'ls-files',
    '-z',
    '--others',
    '--ignored',
    '--exclude-standard',
    '--directory',
  ];
  const options = { cwd: folder, env, encoding: 'utf8', timeout: GIT_MS, maxBuffer: Infinity } as const;
  const { status, stdout } = spawnSync('git', args, options);
  const paths = new Set(status === 0 ? stdout.split('\0') : ['./']);
  if (paths.has('./')) return undefined;
  return (path) => paths.has(relative(folder, path) + (path.endsWith('/') ? '/' : ''));
}

/** Adds the folder's `.gitignore`, which overrides those above it. */
export function withIgnoreFile(folder: string, above: IsIgnored): IsIgnored {
  const file = join(folder, '.gitignore');
  try {
    if (!statSync(file, { throwIfNoEntry: false })?.isFile()) return above;
    const rules = ignore({ ignorecase: false, allowRelativePaths: true }).add(readFileSync(file, 'utf8'));
    return (path) => {
      const { ignored, unignored } = rules.test(relative(folder, path) + (path.endsWith('/') ? '/' : ''));
      return ignored || (!unignored && above(path));
    };
  } catch {
    return above;
  }
}
