// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The statecharts as data. `config` is an XState v5 machine configuration whose guards and actions are named here.
 */
export interface Charts {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The charts.
   */
  charts: Chart[];
}

/**
 * Any JSON value.
 */
export type Json = null | boolean | number | string | readonly Json[] | {readonly [key: string]: Json};

/**
 * One statechart.
 */
export interface Chart {
  /**
   * Its permanent name.
   */
  name: string;
  /**
   * Its root state.
   */
  config: StateNode;
  /**
   * Each guard's definition.
   */
  guards: {
    [k: string]: Condition;
  };
  /**
   * Each action's definition.
   */
  actions: {
    [k: string]: Action;
  };
}

/**
 * A state.
 */
export interface StateNode {
  /**
   * A name that a target can use after `#`.
   */
  id?: string;
  /**
   * What it means.
   */
  description?: string;
  /**
   * On the root. Every field with its default.
   */
  context?: {
    [k: string]: Json;
  };
  /**
   * On the root. Words for a reader, which change no step.
   */
  meta?: {
    /**
     * What each field of the context means, unless it is a setting.
     */
    fields?: {
      [k: string]: string;
    };
    /**
     * What each event means that this chart tells another.
     */
    tells?: {
      [k: string]: string;
    };
  };
  /**
   * Marks an ending. The chart and all that it started leave the system.
   */
  type?: "final";
  /**
   * The child state entered first.
   */
  initial?: string;
  /**
   * Child states.
   */
  states?: {
    [k: string]: StateNode;
  };
  /**
   * Actions run on entering.
   */
  entry?: string[];
  /**
   * Transitions that need no event. The first whose guard holds is taken.
   */
  always?: Transition[];
  /**
   * Transitions by event. The first whose guard holds is taken.
   */
  on?: {
    [k: string]: Transition[];
  };
}

/**
 * A transition.
 */
export interface Transition {
  /**
   * Made of the chart, state, event and guard. Coverage uses it.
   */
  id: string;
  /**
   * The guard's name.
   */
  guard?: string;
  /**
   * The next state. Absent if the state stays.
   */
  target?: string;
  /**
   * Actions in order.
   */
  actions: string[];
  /**
   * What the transition is for.
   */
  meta: {
    /**
     * Requirement ids.
     */
    requirements: string[];
  };
}

/**
 * A value. `null` is unknown or unset.
 */
export type Expression =
  | (string | number | boolean | null)
  | {
      /**
       * A field of the chart's context.
       */
      context: string;
    }
  | {
      /**
       * A field of the event.
       */
      event: string;
    }
  | {
      /**
       * A named pure function of the spec.
       */
      apply: string;
      /**
       * Its arguments.
       */
      to: Expression[];
    }
  | {
      /**
       * An object with these fields.
       */
      record: Fields;
    }
  | {
      /**
       * Whether a condition holds.
       */
      holds: Condition;
    };

/**
 * Named values.
 */
export interface Fields {
  [k: string]: Expression;
}

/**
 * A test. A comparison with an unset side is false.
 */
export type Condition =
  | {
      /**
       * The operator.
       */
      test: "atLeast" | "exceeds" | "equals" | "isOneOf" | "isSet" | "isTrue";
      /**
       * Its operands. `isOneOf` compares the first with the rest.
       */
      of: Expression[];
    }
  | {
      /**
       * How many must hold.
       */
      combine: "all" | "any" | "none";
      /**
       * The conditions.
       */
      of: Condition[];
    };

/**
 * What a transition does.
 */
export type Action =
  | {
      /**
       * New values for context fields.
       */
      set: Fields;
    }
  | {
      /**
       * An effect for the runtime to perform.
       */
      emit: string;
      /**
       * Its fields.
       */
      with: Fields;
    }
  | {
      /**
       * A chart to start beneath this one.
       */
      start: string;
      /**
       * Tells apart several of the same chart.
       */
      key?: Expression;
      /**
       * Its context.
       */
      with: Fields;
    }
  | {
      /**
       * `parent`, `descendants`, or the name of the nearest ancestor chart to tell.
       */
      tell: string;
      /**
       * The event's type.
       */
      event: string;
      /**
       * Its fields.
       */
      with: Fields;
    };

/**
 * One running chart.
 */
export interface ChartState {
  /**
   * The chart's name.
   */
  chart: string;
  /**
   * XState's state value.
   */
  value: string | {[state: string]: ChartState["value"]};
  /**
   * Counters and ids.
   */
  context: {
    [k: string]: Json;
  };
}

/**
 * Every running chart by its address, such as `loop/batch/tool-call:0`.
 */
export interface System {
  [k: string]: ChartState;
}
