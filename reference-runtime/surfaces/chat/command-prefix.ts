// Which commands a person may allow from now on by their first words.
import { basename } from 'node:path';

/** Programs whose arguments are another command. */
const RUNS_OTHERS =
  /^((ba|da|z|k|c|tc|fi|a)?sh|pwsh|busybox|env|xargs|find|sudo|doas|su|ssh|time|timeout|nice|nohup|setsid|stdbuf|watch|eval|exec|command)$/;
const SHELL_SYNTAX = /[;&|`$<>\n\r]/;
const SUBCOMMAND = /^[a-z][\w:-]*$/i;

/** Whether it may hold more than the one command that its first words name. */
const isCompound = (argv: readonly string[]): boolean =>
  argv.some((word) => SHELL_SYNTAX.test(word) || RUNS_OTHERS.test(basename(word)));

/** The program and its subcommand, such as `git status` or `npm run lint`. A program alone would cover too much. */
export function prefixOf(argv: readonly string[]): string[] | undefined {
  const length = /^(run|run-script|x|dlx)$/.test(argv[1] ?? '') ? 3 : 2;
  const prefix = argv.slice(0, length);
  const isNamed = prefix.length === length && prefix.slice(1).every((word) => SUBCOMMAND.test(word));
  return isNamed && /^[\w./+-]+$/.test(argv[0] ?? '') && !isCompound(argv) ? prefix : undefined;
}
