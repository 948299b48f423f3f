import type { PackAdapter, PackCredential } from '../../../schemas/generated/index.js';
import type { FilledCall } from '../../../schemas/packs/template.js';
import type { Sandbox } from '../../tools/sandbox/index.js';

export type ResolvedCredential = PackCredential & { readonly name: string; readonly secret: string };

/** One call, as an adapter gets it. */
export interface Job {
  readonly adapter: PackAdapter;
  readonly filled: FilledCall;
  /** A further page, in place of the filled path. */
  readonly url?: string;
  readonly fetch?: typeof fetch;
  readonly credentials: readonly ResolvedCredential[];
  readonly workspace: string;
  readonly writable: boolean;
  readonly store: string;
  /** Absent if the program runs unconfined. */
  readonly sandbox?: Sandbox;
  readonly timeoutMs: number;
  /** The adapter returns at least this much of the output, and may drop the rest. */
  readonly keepBytes: number;
  readonly signal?: AbortSignal;
}

/** Nothing here is masked yet. */
export interface UnmaskedResult {
  readonly outcome: 'ok' | 'adapter-failed' | 'timed-out' | 'cancelled';
  readonly output: string;
  /** What went wrong, followed by the program's stderr if it has any. */
  readonly errorMessage: string;
  readonly status?: number;
  /** The next page, by the Link header. */
  readonly next?: string;
  /** The call began, and nothing says whether it took effect. */
  readonly inconclusive?: boolean;
}

export type Adapter = (job: Job) => Promise<UnmaskedResult>;
