import { basename } from 'node:path';
import type { CaseResult } from '../../../schemas/generated/index.js';
import { pathFrom } from '../../engine/load-suite.js';
import { commandLine } from '../../reporting/results/text.js';

/** The way in which this very command was started, so that the line can be pasted. */
function ownCommand(): string[] {
  const script = process.argv[1] ?? '';
  if (basename(script) !== 'conformance') return ['node', pathFrom(process.cwd(), script)];
  return process.env.npm_command ? ['npx', 'conformance'] : ['conformance'];
}

export function rerunCommand(
  { id, wire }: CaseResult,
  words: readonly string[],
  runtime: string | undefined,
): string {
  const selection = ['--filter', id, ...(wire ? ['--wire', wire] : [])];
  return commandLine([
    ...ownCommand(),
    'run',
    ...words,
    ...(runtime ? ['--runtime', runtime] : []),
    ...selection,
  ]);
}
