// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Whom a request is for: up to 64 lower-case letters, digits and . _ @ + -. The store's owner is `owner`.
 */
export type PackPrincipal = string;

/**
 * A permission of one principal on one pack. None implies another.
 */
export type PackGrant = "install" | "bind" | "read" | "write" | "sense";

/**
 * How a request came. It never changes the verdict.
 */
export type PackInvoker = "terminal" | "agent" | "api" | "ui";

/**
 * Why a request was refused or failed.
 */
export type PackCode =
  | "adapter-failed"
  | "timed-out"
  | "cancelled"
  | "invalid-pack"
  | "invalid-input"
  | "unknown-pack"
  | "unknown-command"
  | "no-grant"
  | "land-exceeded"
  | "not-confirmed"
  | "no-confirmer"
  | "bad-signature"
  | "changed"
  | "disabled"
  | "no-binding"
  | "no-program"
  | "no-sandbox"
  | "inbox-full";

/**
 * One pack's record.json. Replacing it is what installs or upgrades the pack.
 */
export interface PackRecord {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The SHA-256 that pins the installed files. Absent before the first install.
   */
  digest?: string;
  /**
   * False while the pack is disabled.
   */
  enabled: boolean;
  /**
   * Every grant that was given.
   */
  grants: {
    /**
     * Who holds it.
     */
    principal: PackPrincipal;
    /**
     * What they hold.
     */
    grant: PackGrant;
  }[];
}

/**
 * One pack's bindings.json, which only its owner can read.
 */
export interface PackBindings {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * Every bound credential.
   */
  bindings: {
    /**
     * Whose it is. Absent for a host binding.
     */
    principal?: PackPrincipal;
    /**
     * The credential.
     */
    name: string;
    /**
     * A digest of where it was bound to go. It is void for any other destination.
     */
    scope: string;
    /**
     * The value.
     */
    secret: string;
    /**
     * For OAuth: the latest access token.
     */
    access?: {
      /**
       * Its value.
       */
      token: string;
      /**
       * When to replace it, in ISO 8601.
       */
      expires_at: string;
    };
  }[];
}

/**
 * Something that a trigger saw. It is data, never an instruction.
 */
export interface PackEvent {
  /**
   * What acknowledges it.
   */
  id: string;
  /**
   * The pack's id.
   */
  pack: string;
  /**
   * The trigger's name.
   */
  trigger: string;
  /**
   * The widest audience that it may reach.
   */
  land: import("./pack-policy.js").PackLand;
  /**
   * When it was stored, in ISO 8601.
   */
  at: string;
  /**
   * The line, item or body, masked. One of over 64 KiB is text that says it was cut.
   */
  data: unknown;
}

/**
 * One principal's events from one pack, with the cursors. They are replaced together.
 */
export interface PackInbox {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * Those not yet acknowledged, oldest first.
   */
  events: PackEvent[];
  /**
   * Each trigger's progress.
   */
  triggers: {
    /**
     * The trigger.
     */
    name: string;
    /**
     * Digests of the keys that were stored most recently.
     */
    seen: string[];
    /**
     * The key of the newest stored event.
     */
    cursor?: string;
    /**
     * Polls that have failed in a row.
     */
    failures: number;
    /**
     * Why the latest poll failed, masked. Absent if it did not.
     */
    last_failure?: string;
  }[];
}

/**
 * One line of audit.jsonl.
 */
export interface PackAuditRecord {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * When the request ended, in ISO 8601.
   */
  at: string;
  /**
   * What was asked.
   */
  action: "execute" | "sense" | "install" | "remove" | "enable" | "disable" | "grant" | "revoke" | "bind" | "unbind";
  /**
   * Whom it was for.
   */
  principal: string;
  /**
   * The pack's id.
   */
  pack: string;
  /**
   * How it ended.
   */
  outcome: "ok" | PackCode;
  /**
   * The installed files that it concerned.
   */
  digest?: string;
  /**
   * The command, trigger or credential.
   */
  name?: string;
  /**
   * How an execution came.
   */
  invoker?: PackInvoker;
  /**
   * The audience that an execution named.
   */
  audience?: import("./pack-policy.js").PackLand;
  /**
   * The arguments, masked. Those of over 8 KiB are text that says it was cut.
   */
  input?: unknown;
  /**
   * Whether a person said yes. Absent if nobody had to.
   */
  confirmed?: boolean;
  /**
   * True if a program ran with no sandbox.
   */
  unconfined?: boolean;
  /**
   * The grants that were given, revoked, or dropped by an upgrade.
   */
  grants?: PackGrant[];
  /**
   * The principal whose grants changed.
   */
  to?: string;
  /**
   * How many events were stored.
   */
  stored?: number;
  /**
   * True if a write began and nothing says whether it took effect.
   */
  may_have_happened?: boolean;
}

/**
 * A call that has begun and has no audit record yet.
 */
export interface PackRunningCall {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * When it began, in ISO 8601.
   */
  at: string;
  /**
   * Whom it is for.
   */
  principal: string;
  /**
   * The pack's id.
   */
  pack: string;
  /**
   * The command.
   */
  name: string;
  /**
   * How it came.
   */
  invoker: PackInvoker;
  /**
   * The arguments, as in an audit record.
   */
  input?: unknown;
  /**
   * What it waits for: a person, or the program or API.
   */
  state: "awaiting-confirmation" | "running";
}
