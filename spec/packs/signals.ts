// What the pack charts are told, and what they ask for.
import type { PackCode, PackGrant, PackLand } from '../../schemas/generated/index.js';

/** How a pack stands for one principal at one moment. */
export type Standing = {
  readonly installed: boolean;
  /** Its files are those that were authorised. */
  readonly intact: boolean;
  readonly enabled: boolean;
  /** The principal holds the grant that the request needs. */
  readonly granted: boolean;
  readonly bound: boolean;
  /** The request would run a program, and it cannot be found. */
  readonly lacks_program: boolean;
  /** The request would run a program, and nothing can confine it. */
  readonly lacks_sandbox: boolean;
  /** The operator lets a program run without a sandbox. */
  readonly unconfined: boolean;
};

export const GOOD_STANDING: Standing = {
  installed: true,
  intact: true,
  enabled: true,
  granted: true,
  bound: true,
  lacks_program: false,
  lacks_sandbox: false,
  unconfined: false,
};

export type PackRequest =
  'install' | 'remove' | 'enable' | 'disable' | 'grant' | 'revoke' | 'bind' | 'unbind' | 'status';

export type PackFacts = {
  readonly request: PackRequest;
  /** The principal may make this change. */
  readonly authorised: boolean;
  readonly present: boolean;
  /** What was offered passes lint, or is a credential that the pack can take. */
  readonly acceptable: boolean;
  readonly widens_read: boolean;
  readonly widens_write: boolean;
  readonly widens_sense: boolean;
};

export type InvocationFacts = Standing & {
  readonly known: boolean;
  readonly valid: boolean;
  readonly access: 'read' | 'write';
  readonly land: PackLand;
  readonly confirm: boolean;
};

export type SenseFacts = Standing & {
  readonly known: boolean;
  readonly signed: boolean;
  readonly every_ms: number;
  readonly failures: number;
};

export type Ending = PackCode | 'ok';
type Nothing = Record<never, never>;

export interface PackEffects {
  /** Changes the record in hand. Nothing is in force until it is saved. */
  'drop-grant': { grant: PackGrant };
  /** Makes the change whole or not at all. Answered by `change.saved`. */
  'save-change': Nothing;
  /** Answered by `assessed`, with the Standing. */
  assess: Nothing;
  'write-audit': { outcome: Ending };
  /** `reason` is why the pack is unavailable. */
  answer: { outcome: Ending; reason: PackCode | null };
}

export interface InvocationEffects {
  /** Answered by `resolved`, with the InvocationFacts. */
  resolve: Nothing;
  'announce-approval': { approved: boolean | null };
  /** Answered by `approval.answered` or `approval.failed`. */
  'ask-approver': Nothing;
  'mint-binding': Nothing;
  /** Answered by `adapter.finished`, with its `outcome`. */
  'run-adapter': { writable: boolean };
  'mask-output': Nothing;
  'write-audit': { outcome: Ending };
  answer: { outcome: Ending };
}

export interface SenseEffects {
  /** Answered by `resolved`, with the SenseFacts. */
  resolve: Nothing;
  'mint-binding': Nothing;
  /** Answered by `adapter.finished`, with its `outcome`. */
  'run-adapter': { writable: boolean };
  'mask-output': Nothing;
  /** Answered by `event.offered`, with `seen` and the inbox's `room`, or by `events.exhausted`. */
  'next-event': Nothing;
  'store-event': Nothing;
  'move-cursor': Nothing;
  schedule: { failures: number; in_ms: number };
  'write-audit': { outcome: Ending };
  answer: { outcome: Ending };
}
