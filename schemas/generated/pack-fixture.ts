// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A case for a pack runtime. The runner writes the pack, plays the API or program that it wraps, and takes the steps in order.
 */
export interface PackFixture {
  /**
   * The format's version.
   */
  version?: 1;
  /**
   * Marks a pack fixture.
   */
  kind: "pack";
  /**
   * As in every fixture.
   */
  id: string;
  /**
   * As in every fixture.
   */
  title: string;
  /**
   * As in every fixture.
   */
  capability: string;
  /**
   * As in every fixture. A case that runs a program in the sandbox needs hcp.sandbox without saying so.
   */
  needs?: string[];
  /**
   * As in every fixture.
   */
  requirements: string[];
  /**
   * The spec version that brought it, in quotes, like "1.1". Needed only if it is newer than its requirements.
   */
  since?: string;
  /**
   * As in every fixture.
   */
  tags?: string[];
  /**
   * What is set up before the first step.
   */
  given: {
    /**
     * The pack.
     */
    pack: PackSketch;
    /**
     * False leaves installing to the steps.
     */
    installed?: boolean;
    /**
     * What each principal is granted.
     */
    grants?: {
      [k: string]: import("./pack-store.js").PackGrant[];
    };
    /**
     * The secret that each principal binds as `token`.
     */
    bound?: {
      [k: string]: string;
    };
    /**
     * Makes the adapter cli, around this /bin/sh script. In it, `witness "$@"` shows the runner its arguments and $TOKEN, and $STORE and $OUTSIDE are the store and a file outside the workspace.
     */
    program?: string;
    /**
     * How the operator has set the store up.
     */
    store?: {
      /**
       * As in the protocol.
       */
      sandbox?: boolean;
      /**
       * As in the protocol.
       */
      unconfined?: boolean;
      /**
       * As in the protocol.
       */
      inbox_limit?: number;
    };
  };
  /**
   * What happens.
   *
   * @minItems 1
   */
  steps: PackStep[];
}

/**
 * A pack in short. The runner supplies the adapter, descriptions and skill, and the class that fits.
 */
export interface PackSketch {
  /**
   * The class to claim.
   */
  class?: import("./pack-surface.js").PackClass;
  /**
   * With a mode but none, the pack has the credential `token`, sent as X-Token or $TOKEN.
   */
  binding?: "none" | "host" | "principal";
  /**
   * Each command with its rule's fields beside its own. `input` lists properties alone. The rule is a private, unconfirmed read but for what is said; `rule: false` leaves it out.
   */
  commands?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  /**
   * Each trigger's poll, or its `webhook`, with its `land`.
   */
  triggers?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  /**
   * Fields to lay over the adapter.
   */
  adapter?: {
    [k: string]: unknown;
  };
  /**
   * The skill's body.
   */
  skill?: import("./fixture.js").Text;
  /**
   * Saves the files with a byte-order mark and CRLF.
   */
  windows?: boolean;
}

/**
 * What the API answers.
 */
export interface PackReply {
  /**
   * 200 if absent.
   */
  status?: number;
  /**
   * Text, or a value to send as JSON.
   */
  body?: unknown;
  /**
   * Redirects to another origin.
   */
  redirect?: boolean;
  /**
   * Never answers.
   */
  hang?: boolean;
  /**
   * Reads the request, and closes the connection with no answer.
   */
  drop?: boolean;
}

/**
 * One request, and what must be seen of it.
 */
export interface PackStep {
  /**
   * The pack/* method. acknowledge takes the oldest event of `to`. With tamper, the runner edits the installed policy.json.
   */
  do:
    | "lint"
    | "install"
    | "remove"
    | "enable"
    | "disable"
    | "grant"
    | "revoke"
    | "bind"
    | "unbind"
    | "status"
    | "skill"
    | "execute"
    | "poll"
    | "webhook"
    | "inbox"
    | "acknowledge"
    | "tamper";
  /**
   * The principal. The owner if absent.
   */
  as?: import("./pack-store.js").PackPrincipal;
  /**
   * The command or trigger. The pack's first if absent.
   */
  name?: string;
  /**
   * For lint and install: fields that replace those of the given pack.
   */
  pack?: PackSketch;
  /**
   * As in the protocol.
   */
  grants?: import("./pack-store.js").PackGrant[];
  /**
   * For grant, revoke and acknowledge: whose. The step's principal if absent.
   */
  to?: import("./pack-store.js").PackPrincipal;
  /**
   * What to bind, or to sign a webhook with.
   */
  secret?: string;
  /**
   * The arguments, or a webhook's body.
   */
  input?: unknown;
  /**
   * terminal if absent.
   */
  invoker?: import("./pack-store.js").PackInvoker;
  /**
   * As in the protocol.
   */
  audience?: import("./pack-policy.js").PackLand;
  /**
   * How the person answers. There is nobody if absent.
   */
  confirm?: "allow" | "deny" | "fail";
  /**
   * Happens while the person is being asked.
   */
  meanwhile?: PackStep;
  /**
   * What the API answers during this step.
   */
  api?: PackReply;
  /**
   * Matches {outcome, message, may_have_happened, output, output_json, ran, asked, audit, files}. `outcome` is ok or a code, and must be ok unless it is named. `ran` lists what the API saw ({method, url, body, credential}) or the program witnessed ({argv, credential}). `audit` lists the step's records, and `files` the workspace. `output_json` is the output as JSON text with no spaces, in which no integer is rounded.
   */
  then?: import("./fixture.js").Pattern;
  /**
   * In place of `input`: its JSON text, for an integer that YAML would round.
   */
  input_json?: string;
}
