// The flags that `harness shell` and `harness run --shell` share.
import { InvalidArgumentError } from 'commander';
import type { ShellSettings } from '../../../schemas/generated/index.js';

export type Language = NonNullable<ShellSettings['languages']>[number];

const LANGUAGES: readonly Language[] = ['python', 'typescript', 'sqlite'];

export const URL_HELP = 'let curl reach this URL and the paths under it; repeatable';
export const LANGUAGE_HELP = `add one of ${LANGUAGES.join(', ')}; repeatable`;

export function addLanguage(typed: string, earlier: readonly Language[] = []): Language[] {
  const language = LANGUAGES.find((name) => name === typed.toLowerCase());
  if (language) return [...earlier, language];
  throw new InvalidArgumentError(`Use one of: ${LANGUAGES.join(', ')}.`);
}
