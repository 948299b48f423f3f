// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A case for the agent loop. It says how the run is set up, what the model does and what must be observed.
 */
export interface LoopFixture {
  /**
   * The format's version. 1 if absent.
   */
  version?: 1;
  /**
   * The default.
   */
  kind?: "loop";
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
   * `slow` marks a case that waits on a real clock. `sweep` marks one of the many that try awkward values, which a slow runtime may leave out.
   */
  tags?: ("slow" | "sweep")[];
  /**
   * The wires on which the scenario can happen. All if absent.
   *
   * @minItems 1
   */
  wires?: import("./conversation.js").WireName[];
  /**
   * A server that differs from the usual one. Every failure then counts against the fixture's first requirement, which cannot be of `core`.
   */
  server?: ScriptedServer;
  /**
   * How the run is set up.
   */
  given?: Given;
  /**
   * The user's prompt. A stock one if absent.
   */
  prompt?: import("./fixture.js").Text;
  /**
   * The model's replies in order. A request past the last fails the case.
   */
  model: ScriptedTurn[];
  /**
   * When the host cancels.
   */
  cancel?: Cancellation;
  /**
   * What must be observed.
   */
  then: Outcome;
  /**
   * Further runs. Each starts when the one before has answered.
   */
  next?: LaterRun[];
  /**
   * The model's replies to each child.
   */
  children?: ScriptedChildren;
}

/**
 * A further run. It carries on the conversation unless it says `fresh` or `resume`.
 */
export interface LaterRun {
  /**
   * Keys that replace those of the run before.
   */
  given?: Given;
  /**
   * The user's next prompt.
   */
  prompt?: import("./fixture.js").Text;
  /**
   * Starts a new conversation.
   */
  fresh?: boolean;
  /**
   * Answers the deferred approval.
   */
  resume?:
    | ("allow" | "deny")
    | {
        /**
         * The reason.
         */
        deny: string;
      };
  /**
   * Uses a process that never saw the runs before.
   */
  restart?: boolean;
  /**
   * Uses another wire than the run before. Switching twice goes back.
   */
  switch_wire?: boolean;
  /**
   * The model's replies.
   */
  model: ScriptedTurn[];
  /**
   * When the host cancels.
   */
  cancel?: Cancellation;
  /**
   * What must be observed.
   */
  then: Outcome;
  /**
   * The model's replies to each child.
   */
  children?: ScriptedChildren;
  /**
   * It is left out for a runtime that does not declare all of these capabilities.
   */
  if_declared?: string[];
}

/**
 * The run's settings and how the runner plays tools, approver and hooks.
 */
export interface Given {
  /**
   * The system instruction. In a run that carries on a conversation, an empty one means that none is given.
   */
  instructions?: import("./fixture.js").Text;
  /**
   * Tools by name.
   */
  tools?: {
    [k: string]: ScriptedTool;
  };
  /**
   * Answers by tool. A list is used in order and its last entry repeats. An unlisted tool is denied. Without this key nobody can be asked.
   */
  approver?: {
    [k: string]: ScriptedApproval | ScriptedApproval[];
  };
  /**
   * How long the approver takes over each answer. Tag the fixture `slow`.
   */
  approver_takes_ms?: number;
  /**
   * The unattended ceiling.
   */
  approve_up_to?: import("./run.js").Risk;
  /**
   * Hooks in order.
   */
  hooks?: ScriptedHook[];
  /**
   * Ceilings.
   */
  limits?: import("./run.js").Limits;
  /**
   * Waits and retries. Fixtures use a back-off of 1 ms unless they say otherwise.
   */
  timing?: import("./run.js").Timing;
  /**
   * Rates by model. The run asks for `test-model`.
   */
  prices?: {
    [k: string]: import("./rate-card.js").Rates;
  };
  /**
   * How the model is to sample.
   */
  sampling?: import("./run.js").Sampling;
  /**
   * The window in tokens.
   */
  context_window?: number;
  /**
   * Settings of one runtime's own, which the spec does not know.
   */
  settings?: {
    [k: string]: unknown;
  };
  /**
   * The schema of the structured answer.
   */
  output_schema?: {
    [k: string]: unknown;
  };
  /**
   * The runtime's own workspace tools. The runner cannot see them run, only what they leave on disk and what the model is told.
   */
  builtin?: import("./run.js").BuiltinTools;
  /**
   * What is on disk when the run starts, by path from the workspace. `../outside/` is a folder beside it.
   */
  files?: {
    [k: string]: GivenFile;
  };
  /**
   * How the tools are offered.
   */
  surface?: import("./run.js").ToolSurface;
  /**
   * Offers `delegate`. The replies to each child are in `children`.
   */
  delegate?: import("./run.js").Delegation;
  /**
   * Named agents.
   */
  agents?: import("./run.js").NamedAgent[];
  /**
   * Memories.
   */
  memories?: import("./run.js").MemoryRecord[];
  /**
   * Skills by name. The runner saves each as `NAME/SKILL.md` in the run's `skills_dir`.
   */
  skills?: {
    [k: string]: GivenSkill;
  };
  /**
   * By capability, settings that are added for a runtime that declares it. Their `tools`, `limits` and `timing` join the others.
   */
  if_declared?: {
    [k: string]: Given;
  };
}

/**
 * A tool that the runner plays.
 */
export interface ScriptedTool {
  /**
   * What the model is told.
   */
  description?: string;
  /**
   * Its arguments. Any object if absent.
   */
  schema?: {
    [k: string]: unknown;
  };
  /**
   * `low` if absent.
   */
  risk?: import("./run.js").Risk;
  /**
   * False if absent.
   */
  mutates?: boolean;
  /**
   * Its output. If absent it is `<tool> returned <arguments as JSON>`.
   */
  returns?: import("./fixture.js").Text;
  /**
   * An output that is an object. Written as JSON in a string, it keeps its big integers exact.
   */
  returns_json?:
    | {
        [k: string]: unknown;
      }
    | string;
  /**
   * It fails with this message.
   */
  fails?: import("./fixture.js").Text;
  /**
   * It fails with this object.
   */
  fails_json?: {
    [k: string]: unknown;
  };
  /**
   * It answers with a protocol error or never answers.
   */
  breaks?: "error" | "hang";
  /**
   * Its calls are held until this many calls of any tool are open. They are then answered last to first.
   */
  waits_for?: number;
}

/**
 * An answer: a decision, a protocol error, something malformed, or none ever.
 */
export type ScriptedApproval =
  | ("allow" | "deny" | "defer" | "error" | "garbage" | "hang")
  | {
      /**
       * The reason.
       */
      deny: string;
    };

/**
 * A hook that the runner plays. Hooks are named `hook-1` and so on.
 */
export interface ScriptedHook {
  /**
   * Its point.
   */
  on: string;
  /**
   * The tools that it applies to.
   *
   * @minItems 1
   */
  tools?: string[];
  /**
   * Used in order and the last repeats. It proceeds if absent.
   *
   * @minItems 1
   */
  answers?: ScriptedHookAnswer[];
}

/**
 * An answer: a decision, a protocol error, something malformed, or none ever.
 */
export type ScriptedHookAnswer =
  | ("proceed" | "block" | "error" | "garbage" | "hang")
  | {
      /**
       * Blocks with this reason.
       */
      block?: import("./fixture.js").Text;
      /**
       * Proceeds with this note.
       */
      note?: import("./fixture.js").Text;
      /**
       * Proceeds and tries to replace the arguments with these.
       */
      rewrite?: {
        [k: string]: unknown;
      };
    };

/**
 * `tool: arguments`, with an optional `id`. Arguments given as a string are sent as they are, however broken. Inside them `{repeat, times}` builds a long string.
 */
export interface ScriptedCall {
  [k: string]:
    | string
    | {
        [k: string]: unknown;
      };
}

/**
 * Lines end in CRLF or in CR; no space follows a field's colon; each event has a comment, an `id` and a `retry`; its data takes two lines; a byte-order mark comes first; on Chat Completions, the pieces of several calls alternate, or the whole reply and its finish reason come in one chunk. The rest break the wire's own rules, as some compatible servers do. On Chat Completions, calls have no `index`, the same `index`, no id, or another id in each piece; `stop` and `tool_calls` change places; chunks without `choices` or `delta` come before the last; the usage comes in the chunk with the finish reason. On Responses, the last event has no output.
 */
export type Framing =
  | "crlf"
  | "cr"
  | "no-space"
  | "other-fields"
  | "data-lines"
  | "bom"
  | "interleaved"
  | "one-chunk"
  | "no-index"
  | "one-index"
  | "no-ids"
  | "changing-ids"
  | "other-finish"
  | "empty-chunks"
  | "no-final-output"
  | "usage-with-finish";

/**
 * Before anything, after the first event, inside the last part, or before the terminal events.
 */
export type StreamPoint = "headers" | "opening" | "midway" | "end";

/**
 * How the scripted model differs from the wire's own provider.
 */
export interface ScriptedServer {
  /**
   * Another vendor's server to play.
   */
  dialect?: import("./conversation.js").DialectName;
  /**
   * The base URL that a fixture gives the runtime ends in a slash.
   */
  trailing_slash?: boolean;
  /**
   * The ids of contested rules to enforce, such as `anthropic-messages/bound-thinking`.
   */
  enforces?: string[];
}

/**
 * One reply of the model. Its parts come in the order think, say, server_tool, call.
 */
export interface ScriptedTurn {
  /**
   * What the request that it answers must hold.
   */
  expect?: RequestPattern;
  /**
   * Signed reasoning.
   */
  think?:
    | string
    | (
        | string
        | {
            /**
             * Text that only the provider can read.
             */
            redacted: string;
          }
      )[];
  /**
   * Text.
   */
  say?: import("./fixture.js").Text;
  /**
   * A second block of text, after all other parts.
   */
  say_more?: import("./fixture.js").Text;
  /**
   * A tool that the provider runs itself.
   */
  server_tool?: boolean;
  /**
   * Tool calls.
   */
  call?: ScriptedCall | ScriptedCall[];
  /**
   * How it ends. `complete` if absent.
   */
  finish?: "complete" | "max-tokens" | "content-filter" | "refusal" | "paused" | "malformed-call";
  /**
   * Its token counts. 100 in and 20 out if absent.
   */
  usage?:
    | "none"
    | {
        /**
         * The whole prompt, cached tokens included.
         */
        input?: number;
        /**
         * Generated tokens.
         */
        output?: number;
        /**
         * Read from a cache.
         */
        cached?: number;
        /**
         * Written to a cache.
         */
        cache_write?: number;
        /**
         * The part of the output that went into reasoning. Messages does not report it.
         */
        reasoning?: number;
      };
  /**
   * The model that the provider says it used.
   */
  reports_model?: string;
  /**
   * Answers with this HTTP error instead.
   */
  status?: number;
  /**
   * Answers that the prompt does not fit the window.
   */
  overflow?: boolean;
  /**
   * Headers of the HTTP error, such as `retry-after`.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * How the stream fails after HTTP 200. The body of an HTTP error can `stall` or `reset`.
   */
  breaks?: "reset" | "early-end" | "stall" | "transient-error" | "fatal-error";
  /**
   * Where it fails. `midway` if absent.
   */
  at?: StreamPoint;
  /**
   * A delay in the body of the HTTP error, as on the Gemini wire.
   */
  retry_delay_ms?: number;
  /**
   * The form of a stream error on the Responses wire.
   */
  error_shape?: "flat" | "nested" | "failed";
  /**
   * Writes the body in pieces of this size.
   */
  chunk_bytes?: number;
  /**
   * The body to send, as pieces that are written one by one. The other keys say what it means.
   *
   * @minItems 1
   */
  raw?: string[];
  /**
   * The HTTP error's body is this HTML, as from a gateway, in place of the wire's JSON.
   */
  error_page?: string;
  /**
   * The HTTP error, or the error in the stream, quotes the run's key twice, as some gateways do.
   */
  quotes_key?: boolean;
  /**
   * After its first event, a stream holds nothing but comments for this long. Tag the fixture `slow`.
   */
  keep_alive_ms?: number;
  /**
   * Spreads the body evenly over at least this long. Tag the fixture `slow`.
   */
  lasts_ms?: number;
  /**
   * Frames a stream's events in other ways that the standard allows.
   */
  framing?: Framing[];
  /**
   * Adds keep-alives and an unknown event type.
   */
  noise?: boolean;
  /**
   * Gives this reply so many times. `expect` applies to the first.
   */
  times?: number;
  /**
   * A runtime may end the run without asking for this reply.
   */
  optional?: boolean;
  /**
   * In a portable fixture, it answers only a request that matches.
   */
  when?: RequestPattern;
  /**
   * In a portable fixture, it is never used up.
   */
  always?: boolean;
  /**
   * In a portable fixture, its text is padded until the conversation takes this share of the window.
   */
  fills?: number;
  /**
   * In a portable fixture, its text is padded by this share of the window.
   */
  grows?: number;
  /**
   * In a portable fixture, the structured answer. It is sent as a call or as text, whichever the request asks for. A string is sent as it is.
   */
  answer?:
    | string
    | {
        [k: string]: unknown;
      };
  /**
   * In a loop fixture, it is left out for a runtime that does not declare all of these capabilities.
   */
  if_declared?: string[];
}

/**
 * The runner holds one reply, sends `cancel`, awaits its answer and then releases the reply.
 */
export interface Cancellation {
  /**
   * What is held. `back-off` holds nothing and cancels after a failed reply. `file` holds nothing and cancels once a built-in tool has made the path in `of`. `start` holds nothing and cancels straight after the prompt.
   */
  during: "start" | "model" | "back-off" | "tool" | "approval" | "hook" | "file";
  /**
   * Only calls of this tool, hooks at this point or requests of the child with this task count.
   */
  of?: string;
  /**
   * Which one. The first if absent.
   */
  nth?: number;
  /**
   * Where a model's reply is held. `midway` if absent.
   */
  at?: StreamPoint;
}

/**
 * Patterns over a request to the model.
 */
export interface RequestPattern {
  /**
   * For each call of the last reply that had any, its result as {tool, text, failed, flagged}, or `absent`. A text operator applies to `text`.
   */
  results?: import("./fixture.js").Pattern;
  /**
   * Every entry as {kind, text, tool, arguments}. The kinds are user, assistant, call, result, reasoning and server-tool.
   */
  history?: import("./fixture.js").Pattern;
  /**
   * The last entry of the history.
   */
  last?: import("./fixture.js").Pattern;
  /**
   * The text and arguments of the whole history.
   */
  text?: import("./fixture.js").Pattern;
  /**
   * The texts in the user's role.
   */
  prompts?: import("./fixture.js").Pattern;
  /**
   * The texts of the replayed reasoning.
   */
  reasoning?: import("./fixture.js").Pattern;
  /**
   * The system text.
   */
  instructions?: import("./fixture.js").Pattern;
  /**
   * The names of the offered tools.
   */
  tools?: import("./fixture.js").Pattern;
  /**
   * The offered tools by name, each as {description, schema}.
   */
  definitions?: import("./fixture.js").Pattern;
  /**
   * The tool that the model must call.
   */
  forced_tool?: import("./fixture.js").Pattern;
  /**
   * The cap on this reply.
   */
  max_output_tokens?: import("./fixture.js").Pattern;
  /**
   * The model asked for.
   */
  model?: import("./fixture.js").Pattern;
  /**
   * Whether it carries the run's key.
   */
  authorized?: import("./fixture.js").Pattern;
  /**
   * Its HTTP headers, by their names in lower case.
   */
  headers?: import("./fixture.js").Pattern;
  /**
   * Its JSON as it was sent.
   */
  body?: import("./fixture.js").Pattern;
  /**
   * Which of `tools`, `instructions` and `history` differ from the request before, as a list. Entries added to the history, and cache markers, do not count.
   */
  rewritten?: import("./fixture.js").Pattern;
  /**
   * Whether its history equals that of the request before.
   */
  repeats?: import("./fixture.js").Pattern;
  /**
   * Time since the reply before. Assert only a lower bound.
   */
  waited_ms?: import("./fixture.js").Pattern;
}

/**
 * Patterns over what was observed of a run.
 */
export interface Outcome {
  /**
   * The stop's kind, or a pattern over the whole stop if it names `kind`.
   */
  stop?: import("./fixture.js").Pattern;
  /**
   * The run's output.
   */
  output?: import("./fixture.js").Pattern;
  /**
   * The turns that the runtime reports.
   */
  turns?: import("./fixture.js").Pattern;
  /**
   * The usage that it reports.
   */
  usage?: import("./fixture.js").Pattern;
  /**
   * The cost that it reports.
   */
  cost?: import("./fixture.js").Pattern;
  /**
   * How many requests the model got.
   */
  requests?: import("./fixture.js").Pattern;
  /**
   * The tools that ran, by name. A plain list matches in any order.
   */
  ran?: import("./fixture.js").Pattern;
  /**
   * The tools that ran, in order, as {tool, arguments, time_left_ms}.
   */
  calls?: import("./fixture.js").Pattern;
  /**
   * The most tool calls that were open together.
   */
  most_at_once?: import("./fixture.js").Pattern;
  /**
   * The tools that the approver was asked about, by name. A plain list matches in any order.
   */
  asked?: import("./fixture.js").Pattern;
  /**
   * The approval requests, in order, as {tool, arguments, risk, files, changed}. The last two are as they stood at that request.
   */
  approvals?: import("./fixture.js").Pattern;
  /**
   * The hook calls, in order, as {hook, point, tool, arguments, outcome, text}.
   */
  hooks?: import("./fixture.js").Pattern;
  /**
   * All that the runtime asked for, in order: `model`, `model TASK` for a child, `ask TOOL`, `run TOOL`, `POINT TOOL`, `stop`.
   */
  order?: import("./fixture.js").Pattern;
  /**
   * The events that it sent.
   */
  events?: import("./fixture.js").Pattern;
  /**
   * Whether the runtime closed the connection of every reply that stalled, within three seconds of answering.
   */
  hung_up?: import("./fixture.js").Pattern;
  /**
   * How long the run took. Assert a lower bound, or an upper one that no busy machine reaches.
   */
  elapsed_ms?: import("./fixture.js").Pattern;
  /**
   * For keys of this outcome, the requirement that a miss breaks, where it is not the fixture's first.
   */
  charge?: {
    [k: string]: string;
  };
  /**
   * Legal outcomes. One must hold besides the other keys.
   *
   * @minItems 2
   */
  one_of?: Outcome[];
  /**
   * What is on disk when the run has answered, by path as in `given.files`: a file's text, {link}, {folder} or `absent`.
   */
  files?: import("./fixture.js").Pattern;
  /**
   * The sorted paths of the files and links that the run made, altered or removed, and of the folders that it made and left empty.
   */
  changed?: import("./fixture.js").Pattern;
  /**
   * By capability, what must also be observed of a runtime that declares it.
   */
  if_declared?: {
    [k: string]: Outcome;
  };
}

/**
 * A text file, a symbolic link, a file of other bytes or an empty folder.
 */
export type GivenFile =
  | import("./fixture.js").Text
  | {
      /**
       * Its target, from the folder that holds it. It need not exist.
       */
      link: string;
    }
  | {
      /**
       * Its bytes.
       */
      base64: string;
    }
  | {
      /**
       * Marks a folder.
       */
      folder: true;
    };

/**
 * A skill and how its file is saved.
 */
export interface GivenSkill {
  /**
   * In the front matter.
   */
  description: string;
  /**
   * After the front matter.
   */
  body: string;
  /**
   * Further keys of the front matter.
   */
  also?: {
    [k: string]: unknown;
  };
  /**
   * A byte-order mark and CRLF line ends.
   */
  saved_with?: ("bom" | "crlf")[];
}

/**
 * The model's replies to each child, by its task. A request is a child's if its first prompt holds that task and not the first prompt of the parent.
 */
export interface ScriptedChildren {
  [k: string]: ScriptedTurn[];
}
