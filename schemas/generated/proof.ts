// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Worked examples of one module of the specification, with literal values.
 */
export interface SpecExamples {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The module's path under `spec/`, without its extension.
   */
  module?: string;
  /**
   * A place for YAML anchors that several examples use.
   */
  values?: {};
  /**
   * The examples of each function or constant, by its name.
   */
  exports?: {
    /**
     * @minItems 1
     */
    [k: string]: ExportExample[];
  };
  /**
   * Examples of what the charts do.
   */
  steps?: StepExample[];
}

/**
 * One call of a function, or the value of a constant.
 */
export interface ExportExample {
  /**
   * The arguments. `absent` is undefined, `{set_of}` a Set, `{map_of}` a Map, `{repeat, times}` a long text, and a field `{returning}` a function that returns that value. A constant has none.
   */
  given?: unknown[];
  /**
   * A pattern, as in a fixture. A Map reads as an object, a Set as a list, and an error as `{throws: message}`.
   */
  gives: {
    [k: string]: unknown;
  };
}

/**
 * A chart begins and receives some events.
 */
export interface StepExample {
  /**
   * What it shows.
   */
  title: string;
  /**
   * The root chart.
   */
  begin: string;
  /**
   * What it begins with.
   */
  context?: {
    [k: string]: import("./chart.js").Json;
  };
  /**
   * The events, each with its fields.
   */
  events?: {
    /**
     * The event's type.
     */
    type: string;
    /**
     * The chart that receives it. By default, the chart that emitted the last effect.
     */
    address?: string;
  }[];
  /**
   * A pattern over the last step: `effects`, `transitions` and `system`.
   */
  gives: {
    [k: string]: unknown;
  };
}

/**
 * The mutants that change nothing that the specification fixes.
 */
export interface EquivalentMutants {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The mutants, grouped by reason.
   */
  equivalent: {
    /**
     * Why no fixture can tell these from the original.
     */
    reason: string;
    /**
     * Their ids, in full.
     *
     * @minItems 1
     */
    mutants: string[];
  }[];
}
