// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A pack's surface.json: what exists.
 */
export interface PackSurface {
  /**
   * Where an editor finds this schema.
   */
  $schema?: string;
  /**
   * The format's version, which is 1.
   */
  schema_version: 1;
  /**
   * The name that the pack is installed and called by.
   */
  id: PackName;
  /**
   * The pack's own version, such as 1.0.0.
   */
  version: string;
  /**
   * The shape that lint holds the pack to: public-read, gated-write, linked-channel, emit-only or control.
   */
  class: PackClass;
  /**
   * What the pack is for. An agent is told this.
   */
  description: string;
  /**
   * The program or API that the pack wraps. Only a pack of nothing but webhooks has none.
   */
  adapter?: PackAdapter;
  /**
   * Whose credentials the pack uses. For none, write {"mode": "none"}.
   */
  binding: PackBinding;
  /**
   * What can be invoked, by name.
   */
  commands?: {
    [k: string]: PackCommand;
  };
  /**
   * Where events come from, by name.
   */
  triggers?: {
    [k: string]: PackTrigger;
  };
  /**
   * Values that are chosen at install, by name. {name} stands for one in the adapter, a template or a token URL.
   */
  settings?: {
    [k: string]: PackSetting;
  };
}

/**
 * Use lower-case words joined by hyphens, such as new-commit.
 */
export type PackName = string;

/**
 * public-read only reads and has no binding. gated-write has writes, each confirmed. linked-channel has a principal binding, commands and a trigger. emit-only has only triggers. control has private commands and no trigger.
 */
export type PackClass = "public-read" | "gated-write" | "linked-channel" | "emit-only" | "control";

/**
 * Write a whole number and a unit (ms, s, m or h), such as 30s.
 */
export type PackDuration = string;

/**
 * Name an environment variable, such as API_TOKEN.
 */
export type PackVariable = string;

/**
 * Name an HTTP header, such as Authorization.
 */
export type PackHeader = string;

/**
 * Write a JSON Pointer, such as /id.
 */
export type PackPointer = string;

/**
 * A program or an HTTP API.
 */
export interface PackAdapter {
  /**
   * cli runs a program, with no shell. http calls an API.
   */
  kind: "cli" | "http";
  /**
   * For cli: a name on PATH, or an absolute path.
   */
  program?: string;
  /**
   * For cli: fixed environment variables. Nothing is inherited.
   */
  env?: {
    [k: string]: string;
  };
  /**
   * For cli: the hosts that the program may reach. With none it has no network.
   *
   * Items: Write a host name, with a port if you like, and no scheme or path.
   */
  hosts?: string[];
  /**
   * For http: what every path is appended to.
   */
  base_url?: string;
  /**
   * For http: fixed headers.
   */
  headers?: {
    /**
     * Use printable ASCII.
     */
    [k: string]: string;
  };
}

/**
 * The credentials that a pack needs. Their values are never in the pack.
 */
export interface PackBinding {
  /**
   * none needs no credential. With host the operator binds one for all. With principal each links their own.
   */
  mode: "none" | "host" | "principal";
  /**
   * Each credential, by the name that `hcp bind` takes.
   */
  credentials?: {
    [k: string]: PackCredential;
  };
}

/**
 * Where one credential goes. One that only signs webhooks goes nowhere.
 */
export interface PackCredential {
  /**
   * What to bind and where to get it.
   */
  description: string;
  /**
   * For cli: the variable that holds the value.
   */
  env?: PackVariable;
  /**
   * For cli: the variable that holds the path of a file with the value, such as KUBECONFIG.
   */
  file?: PackVariable;
  /**
   * For http: the header that carries the value.
   */
  header?: PackHeader;
  /**
   * What precedes the value in the header, such as "Bearer ".
   */
  prefix?: string;
  /**
   * For http: the header carries an access token that is obtained with the bound value.
   */
  oauth?: PackOAuth;
}

/**
 * One argument, in which {name} stands for an input, or a group of them. It is left out if the input is absent, and repeated if it is a list. {{name}} is the text {name}.
 */
export type PackArgument =
  | string
  | {
      /**
       * An input. The group is left out if it is absent or false, and repeated for each item if it is a list.
       */
      when: string;
      /**
       * The arguments of the group.
       *
       * @minItems 1
       */
      argv: string[];
    };

/**
 * One thing that can be invoked.
 */
export interface PackCommand {
  /**
   * What it does. People and agents choose by this.
   */
  description: string;
  /**
   * A JSON Schema of the arguments. A field that it does not name is refused.
   */
  input?: PackInputSchema;
  /**
   * For cli: the program's arguments.
   */
  argv?: PackArgument[];
  /**
   * For cli: a template of what the program reads.
   */
  stdin?: string;
  /**
   * For http: the method. GET if absent.
   */
  method?: "GET" | "HEAD" | "POST" | "PUT" | "PATCH" | "DELETE";
  /**
   * For http: a path that starts with /, in which {name} stands for an input. The query goes under `query`.
   */
  path?: string;
  /**
   * For http: a template for each query parameter. One whose input is absent is left out.
   */
  query?: {
    [k: string]: string;
  };
  /**
   * For http: a JSON body. A text that is only "{name}" takes the input with its type.
   */
  body?: unknown;
  /**
   * How to read the output. text if absent.
   */
  output?: "text" | "json";
  /**
   * The deadline. 30s if absent, and at most 1h.
   */
  timeout?: PackDuration;
  /**
   * The most output that is kept, from 256 to 4194304 bytes. 1048576 if absent.
   */
  max_output_bytes?: number;
  /**
   * For http: a template for each further header. One whose input is absent is left out.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * For an http read of json: how to reach the further pages.
   */
  paging?: PackPaging;
  /**
   * For json: the only fields to keep, such as /user/login. A pointer applies to each item of a list that it meets.
   *
   * @minItems 1
   */
  fields?: PackPointer[];
  /**
   * For http: form sends the body as application/x-www-form-urlencoded. json if absent.
   */
  body_format?: "json" | "form";
}

/**
 * A JSON Schema of an object.
 */
export interface PackInputSchema {
  /**
   * Always "object".
   */
  type: "object";
  /**
   * A schema for each input. Its `default` is used when the input is absent.
   */
  properties?: {
    [k: string]: {
      [k: string]: unknown;
    };
  };
  /**
   * The inputs that must be given.
   */
  required?: string[];
  [k: string]: unknown;
}

/**
 * A source of events. It has either a poll or a webhook.
 */
export interface PackTrigger {
  /**
   * What an event means.
   */
  description: string;
  /**
   * Asks the adapter on a schedule.
   */
  poll?: PackPoll;
  /**
   * Takes signed requests.
   */
  webhook?: PackWebhook;
}

/**
 * A read on a schedule. Each line of text, or each item of a JSON list, is an event. {cursor} stands for the key of the newest stored event.
 */
export interface PackPoll {
  /**
   * How often to poll, such as 60s. At least 1s.
   */
  every: PackDuration;
  /**
   * For cli: the program's arguments.
   */
  argv?: PackArgument[];
  /**
   * For http: a path that starts with /, in which {name} stands for an input. The query goes under `query`.
   */
  path?: string;
  /**
   * For http: a template for each query parameter. One whose input is absent is left out.
   */
  query?: {
    [k: string]: string;
  };
  /**
   * How to read the output. text if absent.
   */
  output?: "text" | "json";
  /**
   * The deadline. 30s if absent, and at most 1h.
   */
  timeout?: PackDuration;
  /**
   * For json: where the list is. The whole output if absent.
   */
  items?: PackPointer;
  /**
   * For json: where an item's identity is, such as /id. The whole item if absent.
   */
  key?: PackPointer;
  /**
   * Whether the source lists its newest event first.
   */
  newest_first?: boolean;
  /**
   * For http: a template for each further header. One whose input is absent is left out.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * For an http read of json: how to reach the further pages.
   */
  paging?: PackPaging;
  /**
   * For json: the only fields to keep, such as /user/login. A pointer applies to each item of a list that it meets.
   *
   * @minItems 1
   */
  fields?: PackPointer[];
}

/**
 * A request whose body is one JSON event, signed with HMAC-SHA256.
 */
export interface PackWebhook {
  /**
   * The credential that signs it.
   */
  secret: PackName;
  /**
   * The header with the signature, which may follow a label such as sha256= or v1=.
   */
  signature_header: PackHeader;
  /**
   * Where the event's identity is, such as /id. The whole body if absent.
   */
  key?: PackPointer;
  /**
   * How the signature is written. hex if absent.
   */
  encoding?: "hex" | "base64";
  /**
   * The signature also covers the time of sending, in Unix seconds, so an old request cannot be replayed.
   */
  timestamp?: {
    /**
     * The header with the time. If absent, the time follows t= in the signature's header.
     */
    header?: PackHeader;
    /**
     * What is signed before the body. "{timestamp}." if absent.
     */
    prefix?: string;
    /**
     * How far that time may be from now. 5m if absent.
     */
    tolerance?: PackDuration;
  };
}

/**
 * A value that is chosen with `hcp install --set NAME=VALUE`. It is no secret.
 */
export interface PackSetting {
  /**
   * What to choose.
   */
  description: string;
  /**
   * The value if none is chosen. In an installed pack, the value in force.
   */
  default?: string;
}

/**
 * Reads page after page, and gives {items, has_more}. Without `cursor`, it follows the Link header's rel="next".
 */
export interface PackPaging {
  /**
   * Where a page's list is. The whole page if absent.
   */
  items?: PackPointer;
  /**
   * Where a page names the next one. It is absent, null or empty on the last.
   */
  cursor?: PackPointer;
  /**
   * The query parameter that takes the cursor. Without it, the cursor is the next page's URL.
   */
  parameter?: string;
  /**
   * The most pages that one call reads. 10 if absent.
   */
  max_pages?: number;
}

/**
 * Exchanges the bound value for an access token. That value is JSON: client_id, client_secret and, for refresh-token, refresh_token.
 */
export interface PackOAuth {
  /**
   * The OAuth 2 grant.
   */
  grant: "client-credentials" | "refresh-token";
  /**
   * Where tokens are issued.
   */
  token_url: string;
  /**
   * The scopes to ask for, with spaces between them.
   */
  scope?: string;
  /**
   * Where the client's id and secret go. basic if absent.
   */
  client_auth?: "basic" | "body";
}
