import type { Requirement } from './requirement.js';

/** A part of the specification, as a reader meets it. */
export interface Chapter {
  readonly name: string;
  readonly title: string;
  readonly summary: string;
  /** The names of the charts that it explains. */
  readonly charts: readonly string[];
  /** What each of its capabilities means, by id. */
  readonly capabilities: Readonly<Record<string, string>>;
  readonly requirements: readonly Requirement[];
}
