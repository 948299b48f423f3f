// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The operator's harness.toml. A key has the name of the flag that it stands for.
 */
export interface HarnessConfig {
  /**
   * The version of this format.
   */
  version?: 1;
  /**
   * Applies to every run.
   */
  default?: HarnessProfile;
  /**
   * Each applies when `--profile` names it.
   */
  profiles?: HarnessProfile[];
  /**
   * Changes to the built-in presets, and presets of your own.
   */
  providers?: {
    [k: string]: HarnessProvider;
  };
}

/**
 * Settings for a run. A key replaces the whole of the same key in an earlier layer.
 */
export interface HarnessProfile {
  /**
   * What `--profile` calls it. Each of `[[profiles]]` needs one.
   */
  name?: string;
  /**
   * The preset to use.
   */
  provider?: string;
  /**
   * A model id, or one of the preset's aliases.
   */
  model?: string;
  /**
   * Whether the model gets the tools that change files.
   */
  write?: boolean;
  /**
   * The highest risk that runs unasked.
   */
  "approve-up-to"?: import("./run.js").Risk;
  /**
   * The programs that the `run` tool may start.
   */
  "allow-program"?: string[];
  /**
   * Rules of the form GLOB=allowed, GLOB=partial-only or GLOB=denied.
   */
  "write-scope"?: string[];
  /**
   * Folders of skills and agents.
   */
  "plugin-dir"?: string[];
  /**
   * The most model turns for one prompt.
   */
  "max-turns"?: number;
  /**
   * The path of a rate card.
   */
  prices?: string;
}

/**
 * A repository's .harness/harness.toml. It cannot grant anything.
 */
export interface HarnessRepositoryConfig {
  /**
   * The version of this format.
   */
  version?: 1;
  /**
   * Applies to every run in this repository, once trusted.
   */
  default?: {
    /**
     * The preset to use.
     */
    provider?: string;
    /**
     * A model id, or one of the preset's aliases.
     */
    model?: string;
    /**
     * The most model turns for one prompt.
     */
    "max-turns"?: number;
  };
}

/**
 * Where a model is served, and where its credential is kept. It names at most one credential.
 */
export interface HarnessProvider {
  /**
   * The API that the endpoint speaks.
   */
  wire?: import("./conversation.js").WireName;
  /**
   * The kind of server, if it is not OpenAI's. The wire is then openai-chat unless one is named.
   */
  dialect?: import("./conversation.js").DialectName;
  /**
   * The endpoint, usually ending in /v1.
   */
  "base-url"?: string;
  /**
   * The model to use when none is named.
   */
  model?: string;
  /**
   * Short names for model ids.
   */
  aliases?: {
    [k: string]: string;
  };
  /**
   * The variable that holds an API key.
   */
  "api-key-env"?: string;
  /**
   * The file that holds an API key.
   */
  "api-key-file"?: string;
  /**
   * An entry of the OS secrets store, as SERVICE/ACCOUNT.
   */
  "api-key-secret"?: string;
  /**
   * The variable that holds a bearer token.
   */
  "oauth-token-env"?: string;
  /**
   * The owner-only file that holds a bearer token.
   */
  "oauth-token-file"?: string;
  /**
   * Where the token is, as a JSON Pointer, if its source is JSON.
   */
  "oauth-token-pointer"?: string;
  /**
   * How to renew the token in `oauth-token-file`.
   */
  renewal?: HarnessRenewal;
}

/**
 * An OAuth 2.0 refresh grant.
 */
export interface HarnessRenewal {
  /**
   * The token endpoint.
   */
  url: string;
  /**
   * Sent as `client_id`.
   */
  "client-id"?: string;
  /**
   * Where the refresh token is in the token file.
   */
  "refresh-token-pointer": string;
  /**
   * Where the expiry is in the token file, in Unix seconds. Without it, the token must be a JWT with `exp`.
   */
  "expires-pointer"?: string;
}

/**
 * What a token endpoint answers.
 */
export interface HarnessTokenGrant {
  /**
   * The new token.
   */
  access_token: string;
  /**
   * Replaces the refresh token that was sent.
   */
  refresh_token?: string;
  /**
   * The new token's life in seconds.
   */
  expires_in?: number | string;
}

/**
 * The repository profiles that the operator has trusted.
 */
export interface HarnessTrust {
  /**
   * The version of this format.
   */
  version: 1;
  /**
   * For each workspace's real path, the digest of the profile that was trusted.
   */
  workspaces: {
    [k: string]: string;
  };
}
