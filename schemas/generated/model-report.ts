// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * What the scripted model has received since it got its script.
 */
export interface ModelReport {
  /**
   * How many requests came.
   */
  received: number;
  /**
   * The latest of them, oldest first.
   */
  requests: ReceivedRequest[];
  /**
   * Each broken rule, unmet `expect`, request past the script and unused reply, in words. A test passes if there is none.
   */
  problems: string[];
}

/**
 * A request to a wire. Its headers, and so its key, are left out.
 */
export interface ReceivedRequest {
  /**
   * Its place among all requests.
   */
  number: number;
  /**
   * The wire of its path.
   */
  wire: import("./conversation.js").WireName;
  /**
   * The model that it asks for.
   */
  model: string;
  /**
   * Whether it asks for a stream.
   */
  stream: boolean;
  /**
   * It got a reply of the script, the stock answer, or the error for a broken rule.
   */
  outcome: "scripted" | "stock" | "refused";
  /**
   * The system text.
   */
  instructions: string;
  /**
   * Its conversation, in the same form on every wire. Each entry has a `kind`: user, assistant, call, result, reasoning or server-tool.
   */
  history: {
    [k: string]: unknown;
  }[];
  /**
   * The names of the offered tools.
   */
  tools: string[];
  /**
   * The parsed body, or its text if that is not JSON.
   */
  body: unknown;
  /**
   * The rules that it breaks.
   */
  faults: BrokenRule[];
}

/**
 * A rule for which the provider refuses a request.
 */
export interface BrokenRule {
  /**
   * Such as `anthropic-messages/call-without-result`.
   */
  rule: string;
  /**
   * Such as `WIRE-1`.
   */
  requirement: string;
  /**
   * The provider's error.
   */
  message: string;
  /**
   * Where it is broken, such as `messages[3].content[0]`.
   */
  path: string;
  /**
   * The line of that place, in a file.
   */
  line?: number;
  /**
   * How to mend it.
   */
  remedy: string;
  /**
   * Why we believe that the provider has the rule, with a date.
   */
  evidence: string;
}

/**
 * What `conformance lint --json` prints for a file.
 */
export interface LintReport {
  /**
   * As it was named.
   */
  file: string;
  /**
   * What it was read as, in words.
   */
  format: string;
  /**
   * The wires whose rules were applied.
   */
  wires: import("./conversation.js").WireName[];
  /**
   * What the provider would refuse.
   */
  faults: BrokenRule[];
  /**
   * How many signatures and stored ids it holds that only the provider can check.
   */
  unchecked: number;
  /**
   * What else the reader should know, such as a guess at the wire.
   */
  notes: string[];
}
