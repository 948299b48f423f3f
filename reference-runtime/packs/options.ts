// The options and results of PackStore.

import type {
  PackApiQuery,
  PackClass,
  PackFault,
  PackGrant,
  PackInputSchema,
  PackInvoker,
  PackLand,
} from '../../schemas/generated/index.js';
import type { Spec } from '../../spec/kit/step.js';
import type { Adapter } from './adapters/adapter.js';

export interface PackStoreOptions {
  /** By default `$HCP_HOME`, or else `harness-spec/hcp` under the XDG data home. */
  readonly home?: string;
  /** Lets a program run where there is no sandbox. Where there is one, it is still used. */
  readonly unconfined?: boolean;
  /** False behaves as a machine that has no sandbox. */
  readonly sandbox?: boolean;
  /** How many events one principal's inbox holds for each pack. */
  readonly inboxLimit?: number;
  /** The charts to interpret. */
  readonly spec?: Spec;
}

export interface Settings extends PackStoreOptions {
  readonly home: string;
  /** For a pack that runs from its folder: the real store, which records the call and is hidden from it. */
  readonly outerHome?: string;
  /** For `hcp test`: fakes of the API and the program. */
  readonly stubs?: { readonly fetch?: typeof fetch; readonly runProgram?: Adapter };
}

export interface PackInstallation extends PackCaller {
  /** Values for the pack's settings. One that is left out keeps its installed value, or else takes its default. */
  readonly settings?: Readonly<Record<string, string>>;
}

export interface PackCaller {
  /** Whom the request is for. The store's owner, `owner`, if absent. The host vouches for it. */
  readonly principal?: string;
}

export interface PackConfirmation {
  readonly principal: string;
  readonly pack: string;
  readonly command: string;
  readonly description: string;
  readonly access: 'read' | 'write';
  /** Present if the command deletes or overwrites. */
  readonly destructive?: true;
  /** The arguments as they will be used, defaults included. */
  readonly input: Readonly<Record<string, unknown>>;
  /** The folder that a program would run in. Absent for a command that calls an API. */
  readonly workspace?: string;
  /** The hosts that the call can reach. */
  readonly hosts?: string[];
}

export interface PackInvocation extends PackCaller {
  readonly pack: string;
  readonly command: string;
  readonly input?: unknown;
  readonly invoker: PackInvoker;
  readonly audience?: PackLand;
  /** Where a program runs. The current folder if absent. */
  readonly workspace?: string;
  /** Asks a person, never the agent that made the call. Only `true` confirms. Absent if nobody can be asked. */
  readonly confirm?: (question: PackConfirmation) => boolean | Promise<boolean>;
  readonly signal?: AbortSignal;
}

export interface PackOutcome<Output = unknown> {
  readonly ok: boolean;
  /** Text, or the parsed value of a `json` command. Null if nothing ran. A number that does not fit a
   * `number` is a `bigint` or, with a fraction, an object whose `toString` gives its digits. */
  readonly output: Output;
  readonly error: PackFault | null;
}

export interface PackTriggering extends PackCaller {
  readonly pack: string;
  readonly trigger: string;
  readonly workspace?: string;
  readonly signal?: AbortSignal;
}

export interface PackDelivery extends PackTriggering {
  readonly headers: Readonly<Record<string, string | undefined>>;
  /** Exactly as it came, since it is what was signed. */
  readonly body: string | Uint8Array;
}

export interface PackSensed extends PackOutcome<{ readonly stored: number; readonly next_in_ms?: number }> {
  readonly principal: string;
  readonly pack: string;
  readonly trigger: string;
}

export interface PackSchedule extends PackCaller {
  /** Only this pack's triggers. */
  readonly pack?: string;
  readonly workspace?: string;
  /** Polls each trigger one time, now. Otherwise it goes on until the signal fires. */
  readonly once?: boolean;
  readonly signal?: AbortSignal;
  readonly onRound?: (round: PackSensed) => void;
}

export type PackAuditQuery = PackCaller & Omit<PackApiQuery, 'audience'>;

export interface PackCommandInfo {
  readonly name: string;
  readonly description: string;
  /** As it is enforced. */
  readonly input: PackInputSchema;
  readonly access: 'read' | 'write';
  readonly land: PackLand;
  readonly confirm: boolean;
  /** Whether it deletes or overwrites. Absent if the pack says so of none of its commands. */
  readonly destructive?: boolean;
  /** Whether the principal holds the grant that it needs. */
  readonly granted: boolean;
}

/** A pack as one principal finds it. If its files have changed, nothing that they say is given. */
export interface PackInfo {
  readonly id: string;
  readonly digest: string;
  readonly available: boolean;
  readonly reason?: PackFault;
  readonly grants: readonly PackGrant[];
  readonly version?: string;
  readonly class?: PackClass;
  readonly description?: string;
  /** When an agent should read the skill. */
  readonly skill?: string;
  /** The hosts that a program may reach. */
  readonly hosts: readonly string[];
  readonly commands: readonly PackCommandInfo[];
  readonly triggers: readonly {
    name: string;
    description: string;
    source: 'poll' | 'webhook';
    land: PackLand;
    /** Why the principal's latest poll failed, if it did. */
    failure?: string;
    /** Where `hcp serve` takes a webhook for the principal. */
    path?: string;
  }[];
  readonly credentials: readonly { name: string; description: string; bound: boolean }[];
  /** The values that were chosen at install. Absent if the pack has no setting. */
  readonly settings?: Readonly<Record<string, string>>;
  /** The grants that this upgrade took from any principal. */
  readonly dropped?: readonly PackGrant[];
}
