// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The store's tokens.json.
 */
export interface PackApiTokens {
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * One for each principal.
   */
  tokens: {
    /**
     * Whom it stands for.
     */
    principal: import("./pack-store.js").PackPrincipal;
    /**
     * The token's digest. The token is not kept.
     */
    sha256: string;
  }[];
}

/**
 * A request to run a command.
 */
export interface PackApiCall {
  /**
   * The arguments, as the command's input schema describes them.
   */
  input?: unknown;
  /**
   * Who will see the result. private if absent.
   */
  audience?: import("./pack-policy.js").PackLand;
  /**
   * What the audit record says. api if absent.
   */
  invoker?: "api" | "ui";
}

/**
 * A call that waits for a person. Nothing has run.
 */
export interface PackApiQuestion {
  /**
   * The id to answer, once.
   */
  confirmation: string;
  /**
   * When silence counts as no.
   */
  expires_at: string;
  /**
   * Who may answer.
   */
  principal: import("./pack-store.js").PackPrincipal;
  /**
   * The pack's id.
   */
  pack: string;
  /**
   * The command.
   */
  command: string;
  /**
   * What the pack says that it does.
   */
  description: string;
  /**
   * What the policy allows it.
   */
  access: "read" | "write";
  /**
   * The arguments as they will be used, defaults included.
   */
  input: {
    [k: string]: unknown;
  };
  /**
   * The folder that a program would run in. Absent for a command that calls an API.
   */
  workspace?: string;
  /**
   * The hosts that the call can reach.
   */
  hosts?: string[];
  /**
   * True if the command deletes or overwrites.
   */
  destructive?: boolean;
}

/**
 * A person's answer. It cannot change the call.
 */
export interface PackApiAnswer {
  /**
   * Only true runs the call.
   */
  confirm: boolean;
}

/**
 * Events to take out of the inbox.
 */
export interface PackApiAcknowledgement {
  /**
   * Their ids.
   *
   * @maxItems 10000
   */
  ids: string[];
}

/**
 * What narrows a list.
 */
export interface PackApiQuery {
  /**
   * Only this pack.
   */
  pack?: string;
  /**
   * Only events that may reach this audience. private if absent.
   */
  audience?: import("./pack-policy.js").PackLand;
  /**
   * How many of the last records. 100 if absent.
   */
  limit?: number;
  /**
   * Only records of this action, such as execute or sense.
   */
  action?: string;
  /**
   * Only records that ended well, or only the others.
   */
  outcome?: "ok" | "failed";
  /**
   * Only records that hold each of these words, in any letter case.
   */
  search?: string;
  /**
   * Whether to list polls and webhooks that ended well and stored nothing. show if absent.
   */
  empty_polls?: "show" | "hide";
  /**
   * Only records up to this time. It keeps pages still while the log grows.
   */
  until?: string;
  /**
   * How many of the last matching records to pass over.
   */
  skip?: number;
}

/**
 * A request that did not succeed.
 */
export interface PackApiRefusal {
  /**
   * Always false.
   */
  ok: false;
  /**
   * What a failed command printed, or null.
   */
  output: unknown;
  /**
   * Why.
   */
  error: {
    /**
     * Stable. A pack's code, or one of the server's own.
     */
    code:
      | import("./pack-store.js").PackCode
      | ("no-token" | "foreign-origin" | "not-found" | "too-large" | "too-many" | "server-failed");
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
  };
}

/**
 * A pack as the caller finds it.
 */
export interface PackApiPack {
  /**
   * Its id.
   */
  id: string;
  /**
   * The digest of its files.
   */
  digest: string;
  /**
   * Whether the caller can use it now.
   */
  available: boolean;
  /**
   * The first thing that is missing.
   */
  reason?: import("./pack-protocol.js").PackFault;
  /**
   * What the caller holds.
   */
  grants: import("./pack-store.js").PackGrant[];
  /**
   * Its version.
   */
  version?: string;
  /**
   * Its class.
   */
  class?: import("./pack-surface.js").PackClass;
  /**
   * What it is for.
   */
  description?: string;
  /**
   * When an agent should read its skill.
   */
  skill?: string;
  /**
   * The hosts that its program may reach.
   */
  hosts: string[];
  /**
   * What can be run.
   */
  commands: {
    /**
     * Its name.
     */
    name: string;
    /**
     * What it does.
     */
    description: string;
    /**
     * Its arguments.
     */
    input: import("./pack-surface.js").PackInputSchema;
    /**
     * The grant that it needs.
     */
    access: "read" | "write";
    /**
     * The widest audience of its result.
     */
    land: import("./pack-policy.js").PackLand;
    /**
     * Whether a person is asked first.
     */
    confirm: boolean;
    /**
     * Whether the caller holds its grant.
     */
    granted: boolean;
    /**
     * Whether it deletes or overwrites. Absent if the pack says so of none of its commands.
     */
    destructive?: boolean;
  }[];
  /**
   * What makes events.
   */
  triggers: {
    /**
     * Its name.
     */
    name: string;
    /**
     * What it tells of.
     */
    description: string;
    /**
     * How events come.
     */
    source: "poll" | "webhook";
    /**
     * The widest audience of its events.
     */
    land: import("./pack-policy.js").PackLand;
    /**
     * Why the caller's latest poll failed. Absent if it did not.
     */
    failure?: string;
    /**
     * For a webhook: where `hcp serve` takes it for the caller.
     */
    path?: string;
  }[];
  /**
   * The secrets that it needs.
   */
  credentials: {
    /**
     * Its name.
     */
    name: string;
    /**
     * Where to get it.
     */
    description: string;
    /**
     * Whether one is bound for the caller.
     */
    bound: boolean;
  }[];
  /**
   * The values that were chosen at install. Absent if the pack has no setting.
   */
  settings?: {
    [k: string]: string;
  };
}
