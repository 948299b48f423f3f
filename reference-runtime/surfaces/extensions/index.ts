// What other parts add to `harness run`, `chat` and `tools`.
import type { Command } from 'commander';
import type { Extension } from '../../agent/extension.js';
import { packExtension } from './packs.js';
import { rulesExtension } from './rules.js';
import { shellExtension } from './shell.js';

export interface RunExtension {
  /** Every command loads this, so import what is heavy inside `contribute`. */
  addOptions(command: Command): void;
  /** `context.settings` also holds the values of its own flags. */
  readonly contribute: Extension;
}

export const RUN_EXTENSIONS: readonly RunExtension[] = [packExtension, shellExtension, rulesExtension];

/** The same, as `openAgent` takes them. */
export const AGENT_EXTENSIONS = RUN_EXTENSIONS.map(({ contribute }) => contribute);
