// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The store that a request concerns, and how its operator has set it up.
 */
export interface PackStoreSettings {
  /**
   * A folder for all that the runtime keeps. Installed files keep their names somewhere inside it.
   */
  home: string;
  /**
   * False switches the sandbox off, as on a machine that has none.
   */
  sandbox?: boolean;
  /**
   * Lets a program run where there is no sandbox.
   */
  unconfined?: boolean;
  /**
   * How many events one principal's inbox holds for each pack. 1000 if absent.
   */
  inbox_limit?: number;
}

/**
 * What a pack/* method takes. Each field names the methods that need it.
 */
export interface PackParams {
  /**
   * Opaque. An approval/request carries it back.
   */
  run_id: string;
  /**
   * The store.
   */
  store: PackStoreSettings;
  /**
   * Whom the request is for.
   */
  principal: import("./pack-store.js").PackPrincipal;
  /**
   * For pack/lint and pack/install: the pack's folder.
   */
  path?: string;
  /**
   * For every other method: the pack's id.
   */
  pack?: string;
  /**
   * The command of pack/execute, the credential of pack/bind and pack/unbind, or the trigger of pack/poll and pack/webhook.
   */
  name?: string;
  /**
   * For pack/grant and pack/revoke: which.
   */
  grants?: import("./pack-store.js").PackGrant[];
  /**
   * For pack/grant and pack/revoke: whose.
   */
  to?: import("./pack-store.js").PackPrincipal;
  /**
   * For pack/bind: the value.
   */
  secret?: string;
  /**
   * For pack/execute: the arguments.
   */
  input?: unknown;
  /**
   * For pack/execute: how the request came.
   */
  invoker?: import("./pack-store.js").PackInvoker;
  /**
   * For pack/execute and pack/inbox: who will see the result. private if absent.
   */
  audience?: import("./pack-policy.js").PackLand;
  /**
   * For pack/execute and pack/poll: the folder that a program runs in.
   */
  workspace?: string;
  /**
   * For pack/execute: whether approval/request reaches a person. Its `name` is the command.
   */
  approver?: boolean;
  /**
   * For pack/webhook: the request's headers, in lower case.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * For pack/webhook: the request's body.
   */
  body?: string;
  /**
   * For pack/acknowledge: the events.
   */
  ids?: string[];
}

/**
 * Why a request did not succeed.
 */
export interface PackFault {
  /**
   * Stable.
   */
  code: import("./pack-store.js").PackCode;
  /**
   * The cause, for a person.
   */
  message: string;
  /**
   * What would mend it.
   */
  remedy?: string;
  /**
   * True if a write began and nothing says whether it took effect.
   */
  may_have_happened?: boolean;
}

/**
 * How a request ended.
 */
export interface PackResult {
  /**
   * Whether it succeeded.
   */
  ok: boolean;
  /**
   * The command's output; a PackStatus for pack/status and each change but pack/remove; a PackRound for pack/poll and pack/webhook; a list of problems, events or audit records; the skill's body; or null.
   */
  output?: unknown;
  /**
   * Null or absent if it succeeded.
   */
  error?: PackFault | null;
}

/**
 * Whether one principal can use a pack.
 */
export interface PackStatus {
  /**
   * The pack's id.
   */
  id: string;
  /**
   * Whether it can be used now.
   */
  available: boolean;
  /**
   * The first thing that is missing.
   */
  reason?: PackFault;
  /**
   * What the principal holds.
   */
  grants: import("./pack-store.js").PackGrant[];
}

/**
 * What one poll or webhook did.
 */
export interface PackRound {
  /**
   * New events in the inbox.
   */
  stored: number;
  /**
   * For a poll that was made: how long until the next.
   */
  next_in_ms?: number;
}
