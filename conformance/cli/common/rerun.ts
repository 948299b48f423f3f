import { basename } from 'node:path';
import type { CaseResult } from '../../../schemas/generated/index.js';
import { pathFrom } from '../../engine/load-suite.js';

const quoted = (word: string): string =>
  /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The way in which this very command was started, so that the line can be pasted. */
function ownCommand(): string[] {
  const script = process.argv[1] ?? '';
  if (basename(script) !== 'conformance') return ['node', pathFrom(process.cwd(), script)];
  return process.env.npm_command ? ['npx', 'conformance'] : ['conformance'];
}

export function rerunCommand(
  { id, wire }: CaseResult,
  paths: readonly string[],
  runtime: string | undefined,
  specVersion?: string,
): string {
  const selection = [
    '--filter',
    id,
    ...(wire ? ['--wire', wire] : []),
    ...(specVersion ? ['--spec-version', specVersion] : []),
  ];
  return [...ownCommand(), 'run', ...paths, ...(runtime ? ['--runtime', runtime] : []), ...selection]
    .map(quoted)
    .join(' ');
}
