// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Scripts for a virtual shell, what its host provides, and what must be seen.
 */
export interface ShellFixture {
  /**
   * As in every fixture.
   */
  version?: 1;
  /**
   * Chooses this schema.
   */
  kind: "shell";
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
   * As in every fixture.
   */
  needs?: string[];
  /**
   * As in every fixture.
   */
  requirements: string[];
  /**
   * As in every fixture.
   */
  tags?: string[];
  /**
   * As in every fixture.
   */
  since?: string;
  /**
   * What the runner plays.
   */
  given?: ShellWorld;
  /**
   * In order.
   *
   * @minItems 1
   */
  steps: ShellStep[];
}

/**
 * All that is outside the shell.
 */
export interface ShellWorld {
  /**
   * Real files by path from the host folder.
   */
  host?: {
    [k: string]:
      | string
      | {
          /**
           * Its target.
           */
          link: string;
        };
  };
  /**
   * The reply of each host command. One that is `held` never gets any.
   */
  builtins?: {
    [k: string]: import("./shell.js").ShellReply | "held";
  };
  /**
   * Host tools by name.
   */
  tools?: {
    [k: string]: {
      /**
       * The type of each field. All are required.
       */
      fields: {
        [k: string]: "string" | "integer" | "boolean" | "array";
      };
      /**
       * What it answers.
       */
      result: import("./run.js").ToolResult;
    };
  };
  /**
   * Loopback HTTP servers by name, each with its responses by path.
   */
  servers?: {
    [k: string]: {
      [k: string]: import("./shell.js").ShellResponse;
    };
  };
  /**
   * With this, shells are opened with a transport, which answers every request so.
   */
  transport?: import("./shell.js").ShellResponse;
}

/**
 * One of `open`, `exec`, `resume`, `cancel` and `read`.
 */
export interface ShellStep {
  /**
   * Which shell. `main` if absent.
   */
  shell?: string;
  /**
   * Opens it. A shell that no step opens has no settings.
   */
  open?: import("./shell.js").ShellSettings;
  /**
   * With `open`: starts in another process, from a snapshot of this shell.
   */
  from?: string;
  /**
   * With `from`: the snapshot has lost its second half.
   */
  damaged?: boolean;
  /**
   * Runs a script.
   */
  exec?: string;
  /**
   * With `exec`: its input.
   */
  stdin?: string;
  /**
   * With `exec`: goes on as soon as the script has called this builtin, and leaves it running.
   */
  until?: string;
  /**
   * Answers the call that it waits for.
   */
  resume?: import("./shell.js").ShellReply;
  /**
   * Cancels, and awaits the outcome of a script that was left running.
   */
  cancel?: true;
  /**
   * Reads a virtual file.
   */
  read?: string;
  /**
   * Matches the fields of the answer, with what the runner saw during the step: `called`, `ran`, `served`, `carried` and `changed`, and `host` for its files now.
   */
  then?: import("./fixture.js").Pattern;
}
