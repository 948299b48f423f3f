// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * How to run an existing agent as a runtime. Text under `command`, `follow_up`, `stdin`, `env`, `files` and `session_meta` may hold placeholders such as `{{base_url}}`.
 */
export interface Manifest {
  /**
   * The version of this format. 1 if absent.
   */
  version?: 1;
  /**
   * Names the runtime in reports.
   */
  name: string;
  /**
   * Its version as text, a command that prints it, or the npm packages to read it from.
   */
  runtime_version?:
    | string
    | ManifestCommand
    | {
        /**
         * Packages that are installed in `{{packages}}`. The report names each with its version.
         *
         * @minItems 1
         */
        packages: string[];
      };
  /**
   * How the runner talks to the agent: through the command's arguments and output, or as its client over the Agent Client Protocol. `command-line` if absent.
   */
  transport?: "command-line" | "acp";
  /**
   * The provider APIs that it speaks.
   *
   * @minItems 1
   */
  wires: import("./conversation.js").WireName[];
  /**
   * Values that depend on the wire, by name. Each is the placeholder `{{per_wire.NAME}}`.
   */
  per_wire?: {
    [k: string]: {
      /**
       * The value on this wire.
       */
      [k: string]: string;
    };
  };
  /**
   * What `{{model}}` stands for, for an agent that refuses `test-model` or chooses its tools by the name.
   */
  model_name?: string;
  /**
   * Starts the agent in the workspace, with no shell. On `command-line` it answers one prompt and exits, and on `acp` it serves the protocol on stdio.
   */
  command: ManifestCommand;
  /**
   * Adds a prompt to the last conversation. It gets the same home. Giving it declares `loop.follow-up`.
   */
  follow_up?: ManifestCommand;
  /**
   * What the command reads. Nothing by default.
   */
  stdin?: string;
  /**
   * Variables, besides PATH, HOME, TMPDIR and DO_NOT_TRACK. A mapping or list is written as JSON.
   */
  env?: {
    [k: string]: ManifestValue;
  };
  /**
   * Files to write before each run, by their path in the scratch home. A mapping or list is written as TOML if the name ends in .toml, as YAML for .yaml or .yml, and otherwise as JSON.
   */
  files?: {
    [k: string]: ManifestValue;
  };
  /**
   * Whether stdout is the final answer and nothing else. `stdout` by default. With `none`, cases that judge the answer are skipped.
   */
  output?: "stdout" | "none";
  /**
   * For a command that prints JSON lines: where the final answer is. It overrides `output`.
   */
  answer?: {
    /**
     * The last line that matches this pattern is read. By default the last of all.
     */
    line?: import("./fixture.js").Pattern;
    /**
     * For an answer in several lines: the line that starts a response. Each line that matches `line` after it is read, and the texts are joined.
     */
    since?: import("./fixture.js").Pattern;
    /**
     * The path to the text, such as `part.text`.
     */
    field: string;
  };
  /**
   * How to read an ending. The first rule that holds gives the stop. If none does, exit code 0 is `completed` and any other is `failed`.
   */
  stops?: {
    /**
     * The stop to report.
     */
    stop: import("./run.js").StopKind;
    /**
     * Holds if the command exits with this code.
     */
    exit_code?: number;
    /**
     * Holds if the last JSON line on stdout matches this pattern.
     */
    last_line?: import("./fixture.js").Pattern;
    /**
     * For `last_line`, only lines that match this pattern count.
     */
    among?: import("./fixture.js").Pattern;
  }[];
  /**
   * For an application that takes no MCP server: a harmless tool of its own, which then plays the tools of the fixtures.
   */
  own_tool?: OwnTool;
  /**
   * For `acp`: the session mode to set. Choose the one in which the agent asks the client before it acts.
   */
  mode?: string;
  /**
   * For `acp`: the `_meta` of `session/new` and `session/load`.
   */
  session_meta?: {};
  /**
   * For `acp`: the id to send in `authenticate`. Choose the one that reads a key from the environment. By default the runner does not authenticate.
   */
  auth_method?: string;
  /**
   * For `acp`: it ends its turn when a call is denied. That is its choice, so the cases that go on after a denial are skipped.
   */
  denial_ends_turn?: boolean;
  /**
   * For `acp`: how it can reach an MCP server, with the preferred way first. `stdio` alone if absent. Empty if it takes no MCP server.
   */
  mcp_transports?: import("./portable.js").McpTransport[];
  /**
   * For `acp`: how the model calls the agent's own tools.
   */
  roles?: import("./portable.js").Roles;
  /**
   * What the agent puts before the name of a tool from the runner's MCP server. Tools without it are its own, and are left out of judging.
   */
  tool_prefix?: string;
  /**
   * User messages that the agent adds itself start with one of these texts. They are left out of judging.
   */
  own_prompts?: string[];
  /**
   * With `false`, the many cases that try awkward values are skipped unless `--sweeps` is given. For an agent that is slow to start.
   */
  sweeps?: boolean;
  /**
   * A request that offers no tool and contains one of these texts is the agent's own, such as one for a title. It gets a stock answer and no turn of the fixture.
   */
  side_requests?: string[];
  /**
   * Rules that say what a request to the model is for. The first that matches decides.
   */
  request_classes?: import("./portable.js").RequestClassRule[];
  /**
   * Capabilities that it claims, besides its wires.
   */
  supported?: string[];
  /**
   * Capabilities that it declines, each with the reason.
   */
  unsupported?: {
    [k: string]: string;
  };
}

/**
 * A program and its arguments. An inner list is a group that is left out when one of its placeholders has no value.
 *
 * @minItems 1
 */
export type ManifestCommand = (string | number | (string | number)[])[];

/**
 * Text, or data. In data, a placeholder that stands alone keeps its type, and is left out when it has no value.
 */
export type ManifestValue = string | number | boolean | object;

/**
 * A tool of the application. The model calls it many times, each time with a new `{{marker}}`.
 */
export interface OwnTool {
  /**
   * Its name, as the model is offered it.
   */
  name: string;
  /**
   * Arguments with which it succeeds. One of them holds `{{marker}}`, which is a word of letters and digits.
   */
  arguments: {};
  /**
   * A text that its result holds when it has succeeded. Put `{{marker}}` in it if the result repeats the marker.
   */
  result: string;
  /**
   * How the runner sees that it ran.
   */
  ran: {
    /**
     * `stdout`, `stderr`, or the path of a file from the workspace. The path may hold `{{home}}`.
     */
    in: string;
    /**
     * What the tool adds there, once each time that it runs. It holds `{{marker}}`, and is that alone by default.
     */
    text?: string;
  };
}
