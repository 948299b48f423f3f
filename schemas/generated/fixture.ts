// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The fields that say what a fixture is for.
 */
export interface FixtureHeader {
  /**
   * The format's version. 1 if absent.
   */
  version?: 1;
  /**
   * The schema that the rest follows. `loop` if absent.
   */
  kind?: string;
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
   *
   * @minItems 1
   */
  requirements: string[];
  /**
   * Requirements of your own that it cites, each with its sentence. An id looks like `NOTES-1`.
   */
  defines?: {
    [k: string]: string;
  };
  /**
   * `slow` marks a case that waits on a real clock. `sweep` marks one of the many that try awkward values, which a slow runtime may leave out. `alone` marks one that may disturb other cases, and is played while no other is.
   */
  tags?: ("slow" | "sweep" | "alone")[];
  /**
   * The spec version that brought it, in quotes, like "1.1". Needed only if it is newer than its requirements.
   */
  since?: string;
}

/**
 * Matches an observed value. A scalar must be equal and `absent` means no value. A list matches a list of the same length in order. An object matches the fields that it names, and may use the operators contains, lacks, besides, at_least, at_most, length, is, not, any_of, includes, in_any_order and every.
 */
export type Pattern = unknown;

/**
 * Text as it is, or built by repetition so that a large one fits a line.
 */
export type Text =
  | string
  | {
      /**
       * Comes first.
       */
      start?: string;
      /**
       * Is repeated.
       */
      repeat: string;
      /**
       * How often.
       */
      times: number;
      /**
       * Comes last.
       */
      end?: string;
    };
