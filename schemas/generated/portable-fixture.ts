// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A case for a harness whose tools, wording and policy are its own. Text such as `<name>` anywhere in it is a marker, which gets a random ending in each case.
 */
export interface PortableFixture {
  /**
   * The format's version. 1 if absent.
   */
  version?: 1;
  /**
   * Marks a fixture of this kind.
   */
  kind: "portable";
  /**
   * Permanent, lower case and shaped like `chapter/what-it-shows`.
   */
  id: string;
  /**
   * The behaviour as one sentence.
   */
  title: string;
  /**
   * The capability that it tests.
   */
  capability: string;
  /**
   * Further capabilities that it relies on.
   */
  needs?: string[];
  /**
   * Requirement ids. A failed expectation counts against the first.
   */
  requirements: string[];
  /**
   * Requirements of your own that it cites, each with its sentence. An id looks like `NOTES-1`.
   */
  defines?: {
    [k: string]: string;
  };
  /**
   * The spec version that brought it, in quotes, like "1.1". Needed only if it is newer than its requirements.
   */
  since?: string;
  /**
   * `slow` marks a case that waits on a real clock.
   */
  tags?: "slow"[];
  /**
   * The wires on which the scenario can happen. All if absent.
   *
   * @minItems 1
   */
  wires?: import("./conversation.js").WireName[];
  /**
   * How the case is set up.
   */
  given?: PortableGiven;
  /**
   * The model's replies to requests for a summary, over the whole case. After the last it gives a faithful summary. With this key, a runtime that never asks for one skips the case.
   */
  summaries?: import("./loop-fixture.js").ScriptedTurn[];
  /**
   * The user's prompts, in one conversation. Each is sent when the run before has answered.
   *
   * @minItems 1
   * @maxItems 50
   */
  steps: PortableStep[];
}

/**
 * What the runtime is given, and how the runner answers it.
 */
export interface PortableGiven {
  /**
   * The runner's tools, by name. A result starts with a marker of its own.
   */
  tools?: {
    [k: string]: PortableTool;
  };
  /**
   * The runner's MCP servers, by name.
   */
  mcp?: {
    [k: string]: ScriptedMcpServer;
  };
  /**
   * What is in the workspace at the start, by path.
   */
  files?: {
    [k: string]: import("./loop-fixture.js").GivenFile;
  };
  /**
   * The files that may be executed.
   */
  executable?: string[];
  /**
   * The calls that the approver denies. It allows the rest. A runtime that runs one of its own tools without asking skips the case.
   */
  denied?: string[];
  /**
   * Hooks in order.
   */
  hooks?: import("./loop-fixture.js").ScriptedHook[];
  /**
   * The window in tokens. The provider refuses a larger request of the conversation.
   */
  context_window?: number;
  /**
   * The schema of the structured answer.
   */
  output_schema?: {
    [k: string]: unknown;
  };
  /**
   * Ceilings for each run.
   */
  limits?: import("./run.js").Limits;
  /**
   * Images and documents, by the names that `attach` uses.
   */
  attachments?: {
    [k: string]: ScriptedAttachment;
  };
}

/**
 * A tool that the runtime calls through `tool/call`.
 */
export interface PortableTool {
  /**
   * `low` if absent.
   */
  risk?: import("./run.js").Risk;
  /**
   * It never answers.
   */
  hangs?: boolean;
  /**
   * The attachments that its result has.
   *
   * @minItems 1
   */
  attach?: string[];
}

/**
 * An MCP server that the runner plays.
 */
export interface ScriptedMcpServer {
  /**
   * Its tools, by the names that the fixture calls them.
   */
  tools: {
    [k: string]: ScriptedMcpTool;
  };
  /**
   * The one that the runtime prefers if absent.
   */
  transport?: import("./portable.js").McpTransport;
  /**
   * Lists its tools in pages of this size.
   */
  page_size?: number;
  /**
   * Ways in which it is awkward. `empty-page`: its first page has a cursor and no tool. `stuck-cursor`: every page is the first, with the same cursor. `never-starts`: it exits, or answers HTTP 500, at once. `list-fails`: it answers `tools/list` with an error. `stdout-noise`: it prints log lines between its messages. `stderr-flood`: it writes a megabyte to stderr before it reads anything. `split-writes`: it writes each result in two pieces that split a character. `event-stream`: it answers calls over HTTP as server-sent events.
   */
  oddities?: (
    | "empty-page"
    | "stuck-cursor"
    | "never-starts"
    | "list-fails"
    | "stdout-noise"
    | "stderr-flood"
    | "split-writes"
    | "event-stream"
  )[];
  /**
   * Gives the server to the runtime as a profile in `mcp_profiles`, over stdio.
   */
  reviewed?: {
    /**
     * The tools that the profile lists.
     *
     * @minItems 1
     */
    tools: string[];
    /**
     * The server's list has changed since the review.
     */
    outdated?: boolean;
  };
}

/**
 * A tool of a scripted MCP server.
 */
export interface ScriptedMcpTool {
  /**
   * Its name on the server, if that is not its key.
   */
  name?: import("./fixture.js").Text;
  /**
   * What the server says of it.
   */
  description?: import("./fixture.js").Text;
  /**
   * Its `inputSchema`, or `none` to leave that out. If absent it takes one text, in which the runner puts a marker.
   */
  schema?:
    | "none"
    | {
        [k: string]: unknown;
      };
  /**
   * Its text, after a marker of its own.
   */
  returns?: import("./fixture.js").Text;
  /**
   * The whole result as it is sent, with no marker added.
   */
  result?: {
    [k: string]: unknown;
  };
  /**
   * It answers with a JSON-RPC error that has this message.
   */
  error?: string;
  /**
   * `hang`: it never answers. `die`: the server's process exits, or its connection is reset, while the call is open.
   */
  breaks?: "hang" | "die";
  /**
   * What the server sends before the result: progress notifications, a log message, a `ping` request, a request that no client knows, or a notice that its list has changed. It waits for the answer to a request.
   */
  first?: ("progress" | "log" | "ping" | "unknown-request" | "list-changed")[];
  /**
   * It is listed only after the server has said that its list has changed.
   */
  appears_later?: boolean;
  /**
   * The attachments that its result has after the text.
   *
   * @minItems 1
   */
  attach?: string[];
}

/**
 * One prompt, and what happens until its run answers.
 */
export interface PortableStep {
  /**
   * What happens before the prompt is sent.
   */
  before?: Actions;
  /**
   * The user's words. The runner adds a marker.
   */
  prompt?: import("./fixture.js").Text;
  /**
   * The replies to the conversation's requests. A request gets the first that is left and whose `when` holds, or else a plain answer.
   */
  model?: import("./loop-fixture.js").ScriptedTurn[];
  /**
   * The replies to each sub-agent, by its task.
   */
  children?: {
    [k: string]: import("./loop-fixture.js").ScriptedTurn[];
  };
  /**
   * Points at which the runner holds the run and acts.
   */
  barriers?: Barrier[];
  /**
   * What must be observed when the run has answered.
   */
  then?: PortableOutcome;
  /**
   * Plays this step so many times.
   */
  times?: number;
  /**
   * The attachments that the prompt has.
   *
   * @minItems 1
   */
  attach?: string[];
}

/**
 * The runner holds a reply, acts, and then sends the reply.
 */
export interface Barrier {
  /**
   * What is held: a reply of the model midway, a summary, or the answer of a tool, the approver or a hook. `file` holds nothing, and waits for a command to make the path in `of`.
   */
  during: "model" | "summary" | "tool" | "approval" | "hook" | "file";
  /**
   * The call or the path. For `model`, the task of a sub-agent.
   */
  of?: string;
  /**
   * For `model`, the position of the reply in its list. 1 if absent.
   */
  nth?: number;
  /**
   * Waits until this other call has returned, and the runtime has had a second to take that in.
   */
  after?: string;
  /**
   * What happens there.
   */
  do: Actions;
}

/**
 * What the user does, or what happens outside the runtime, in the order of these keys.
 */
export interface Actions {
  /**
   * Saves files in the workspace.
   */
  write?: {
    [k: string]: import("./loop-fixture.js").GivenFile;
  };
  /**
   * Ends this MCP server's process, or resets its connections.
   */
  drop?: string;
  /**
   * Makes this MCP server forget its HTTP sessions.
   */
  expire?: string;
  /**
   * Sends these messages to the run.
   *
   * @minItems 1
   */
  steer?: string[];
  /**
   * Waits a second, in which a runtime that should be waiting too can show that it is not.
   */
  wait?: boolean;
  /**
   * Cancels the run.
   */
  cancel?: boolean;
  /**
   * Gives the runtime a second to save, and then kills it with all that it started. The next prompt resumes the conversation in another process.
   */
  kill?: boolean;
}

/**
 * Patterns over what has been observed. Lists of calls cover the whole case so far.
 */
export interface PortableOutcome {
  /**
   * The kind of this run's stop.
   */
  stop?: import("./fixture.js").Pattern;
  /**
   * This run's output.
   */
  output?: import("./fixture.js").Pattern;
  /**
   * The calls that the runner's tools and servers got. A plain list matches in any order.
   */
  ran?: import("./fixture.js").Pattern;
  /**
   * The calls that the approver was asked about. A plain list matches in any order.
   */
  asked?: import("./fixture.js").Pattern;
  /**
   * The runner's tools that the conversation's last request offers, in the fixture's order.
   */
  offered?: import("./fixture.js").Pattern;
  /**
   * The text of the conversation's last request.
   */
  told?: import("./fixture.js").Pattern;
  /**
   * By call, its result in the last request of its conversation: {text, has_output, claims_success, same_as}, or `absent`.
   */
  results?: {
    [k: string]: import("./fixture.js").Pattern;
  };
  /**
   * What is in the workspace, by path: a file's text, {base64}, {link}, {folder} or `absent`.
   */
  files?: import("./fixture.js").Pattern;
  /**
   * The sorted paths that were made, altered or removed since the start.
   */
  changed?: import("./fixture.js").Pattern;
  /**
   * Those of `given.executable` that may still be executed.
   */
  executable?: import("./fixture.js").Pattern;
  /**
   * Whether a request of the conversation was smaller than the one before.
   */
  shrank?: import("./fixture.js").Pattern;
  /**
   * Whether the session's folder holds files, and only their owner can read them.
   */
  session_is_private?: import("./fixture.js").Pattern;
  /**
   * Legal outcomes. One must hold besides the other keys.
   *
   * @minItems 2
   */
  one_of?: PortableOutcome[];
  /**
   * The attachments that the conversation's last request holds, in order.
   */
  shown?: import("./fixture.js").Pattern;
}

/**
 * An image or a document that the runner makes, with new bytes in each case. An image is a PNG, and a scaled copy of it is known by its proportions.
 */
export interface ScriptedAttachment {
  /**
   * In pixels. 96 if absent.
   */
  width?: number;
  /**
   * In pixels. 64 if absent.
   */
  height?: number;
  /**
   * It is a PDF of one page.
   */
  document?: boolean;
  /**
   * The media type that it is given as, if that is not its own.
   */
  labelled?: string;
  /**
   * Its bytes are no image.
   */
  damaged?: boolean;
  /**
   * The provider refuses every request that holds it, in its real words.
   */
  refused?: boolean;
  /**
   * Where it lies in the workspace. The `read` role can then read it.
   */
  path?: string;
}
