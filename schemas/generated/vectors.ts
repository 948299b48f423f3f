// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * Runs of the charts in charts.json, with what each step gives.
 */
export interface StepVectors {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The version of the spec.
   */
  spec_version: string;
  /**
   * The runs.
   */
  vectors: StepVector[];
}

/**
 * One run. Each step starts from the system that the one before gave.
 */
export interface StepVector {
  /**
   * What it shows, or the transition that it was chosen for.
   */
  name: string;
  /**
   * The root chart.
   */
  chart: string;
  /**
   * What `begin` is given.
   */
  context: {
    [k: string]: import("./chart.js").Json;
  };
  /**
   * The first is that of `begin`, and has no address or event.
   */
  steps: VectorStep[];
}

/**
 * One call of `begin` or `step`, and all that it gives.
 */
export interface VectorStep {
  /**
   * The chart that receives the event.
   */
  address?: string;
  /**
   * Its `type` and its fields.
   */
  event?: {
    [k: string]: import("./chart.js").Json;
  };
  /**
   * The ids of those taken, in order.
   */
  transitions: string[];
  /**
   * In order, each with its `type` and `address`.
   */
  effects: {
    [k: string]: import("./chart.js").Json;
  }[];
  /**
   * The state value at every address of the new system.
   */
  states: {
    [k: string]: import("./chart.js").Json;
  };
  /**
   * By address, the context fields that differ from before the step. For a chart that the step started, those that differ from the chart's defaults.
   */
  changed: {
    [k: string]: {
      [k: string]: import("./chart.js").Json;
    };
  };
}

/**
 * Calls of the spec's functions, and tests of its operators.
 */
export interface FunctionVectors {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The version of the spec.
   */
  spec_version: string;
  /**
   * Conditions whose operands are literals.
   */
  operators: OperatorVector[];
  /**
   * By name.
   */
  functions: {
    /**
     * One function.
     */
    [k: string]: {
      /**
       * A chart applies it, so an interpreter needs it.
       */
      used_by_charts: boolean;
      /**
       * Its results hold sentences, which an implementation may word differently.
       */
      wording: boolean;
      /**
       * Its calls.
       *
       * Items: One call.
       */
      vectors: {
        /**
         * The arguments. Null also stands for one that is absent, a list for a set, and an object or a list of pairs for a map.
         */
        given: import("./chart.js").Json[];
        /**
         * The whole result. Null if there is none.
         */
        gives: import("./chart.js").Json;
      }[];
    };
  };
}

/**
 * A condition, and whether it holds.
 */
export interface OperatorVector {
  /**
   * The condition.
   */
  condition: import("./chart.js").Condition;
  /**
   * Whether it holds.
   */
  gives: boolean;
}

/**
 * A chapter's definitions.yaml.
 */
export interface SpecDefinitions {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * Each test and combination, by name.
   */
  operators?: {
    /**
     * One operator.
     */
    [k: string]: {
      /**
       * When it holds.
       */
      is: string;
      /**
       * Operands to try it on. Those of a combination are booleans.
       */
      examples: (string | number | boolean | null)[][];
    };
  };
  /**
   * Each function, by its name and parameters, such as `add(a, b)`.
   */
  functions?: {
    /**
     * One function.
     */
    [k: string]: {
      /**
       * Its result, as a formula or in words, in Markdown.
       */
      is: string;
      /**
       * Its results hold sentences, which an implementation may word differently.
       */
      wording?: boolean;
    };
  };
  /**
   * For each type of field that is no JSON type: the meaning of each of its values or fields.
   */
  types?: {
    [k: string]: {
      [k: string]: string;
    };
  };
}
