// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * A pack's tests.yaml: the cases that `hcp test` runs.
 */
export interface PackTests {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * Values for the pack's settings.
   */
  settings?: {
    [k: string]: string;
  };
  /**
   * Each runs in a store of its own, with every grant.
   *
   * @minItems 1
   */
  cases: PackTestCase[];
}

/**
 * One call of a command, or one round of a trigger.
 */
export interface PackTestCase {
  /**
   * What it shows. No two cases share one.
   */
  name: string;
  /**
   * The command to run.
   */
  command?: string;
  /**
   * The trigger to poll, or to send a signed webhook.
   */
  trigger?: string;
  /**
   * The arguments, or the webhook's body. A text is read as JSON.
   */
  input?: unknown;
  /**
   * For http: the answer to each request, in order. If absent, the case's recording is used.
   */
  replies?: PackTestReply[];
  /**
   * For cli: what a fake program gives.
   */
  program?: {
    /**
     * Its output.
     */
    stdout?: string;
    /**
     * Its errors.
     */
    stderr?: string;
    /**
     * 0 if absent.
     */
    exit_code?: number;
  };
  /**
   * What must be seen. An object matches one that has at least its fields, and a list matches item by item.
   */
  then: {
    /**
     * ok, or an error code. ok if absent.
     */
    outcome?: string;
    /**
     * The command's output.
     */
    output?: unknown;
    /**
     * The data of each event that the trigger stored.
     */
    events?: unknown;
    /**
     * Each request as {method, path, query, headers, body}. The path leaves out the base URL.
     */
    requests?: unknown;
    /**
     * The program's arguments.
     */
    argv?: unknown;
    /**
     * What the program read.
     */
    stdin?: string;
    /**
     * Whether a person was asked. The answer is always yes.
     */
    asked?: boolean;
  };
}

/**
 * What the API answers.
 */
export interface PackTestReply {
  /**
   * The request that it answers, such as "GET /issues?page=2". Any other then fails the case.
   */
  to?: string;
  /**
   * 200 if absent.
   */
  status?: number;
  /**
   * Its headers.
   */
  headers?: {
    [k: string]: string;
  };
  /**
   * Text, or a value to send as JSON.
   */
  body?: unknown;
}

/**
 * The replies that `hcp test --record` kept for one case.
 */
export interface PackRecording {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * In order, with secrets masked.
   */
  replies: PackTestReply[];
}
