import type { RunEvent, Skill, WithheldNotice } from '../../schemas/generated/index.js';
import type { Approver, Hook, RunOptions, RunOutcome, Tool } from '../loop/options.js';
import type { AgentSettings, Warn } from './settings.js';

export interface ExtensionContext {
  /** With the profiles applied. */
  readonly settings: AgentSettings;
  /** A real path. */
  readonly workspace: string;
  /** Absent when the tools are only being listed. */
  readonly model?: RunOptions['model'];
  /** Absent when the tools are only being listed, or no session is kept. */
  readonly sessionId?: string;
  readonly approver?: Approver;
  readonly warn: Warn;
  /** Names a further secret to keep out of results, events, hooks and the session. */
  readonly addSecret: (secret: string) => void;
}

/** What one part adds to an agent. */
export interface Contribution {
  readonly tools?: readonly Tool[];
  /** Tools of other parts that are left out, by name. */
  readonly displaces?: readonly string[];
  readonly withheld?: readonly WithheldNotice[];
  readonly hooks?: readonly Hook[];
  readonly skills?: readonly Skill[];
  /** Appended to the system prompt. A function is called before each prompt. */
  readonly instructions?: string | (() => string | undefined | Promise<string | undefined>);
  /** Further fields for the `started` event. */
  readonly announce?: Readonly<Record<string, unknown>>;
  readonly onEvent?: (event: RunEvent) => void;
  /** Before each prompt. `tools` and `withheld` are read again after it. A failure here only warns. */
  readonly refresh?: () => void | Promise<void>;
  /** After each prompt's run, however it ended. A failure here only warns. */
  readonly afterRun?: (outcome: RunOutcome, input: string) => void | Promise<void>;
  /** Before exit, also when the run is refused. A failure here only warns. */
  readonly close?: () => void | Promise<void>;
}

/** Gives nothing if it was not asked for. An InputError refuses the run. */
export type Extension = (
  context: ExtensionContext,
) => Contribution | undefined | Promise<Contribution | undefined>;
