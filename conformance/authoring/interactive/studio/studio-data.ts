// What the page is given besides the charts, which are part of its script.
import type { Requirement } from '../../../../spec/kit/requirement.js';

export interface StudioData {
  /** An SVG for each chart, by name. */
  readonly drawings: Readonly<Record<string, string>>;
  /** Where each transition is written, and that line. */
  readonly sources: Readonly<
    Record<string, { readonly file: string; readonly line: number; readonly text: string }>
  >;
  /** Those that a transition cites. */
  readonly requirements: Readonly<Record<string, Pick<Requirement, 'level' | 'statement' | 'reason'>>>;
}

/** What the server tells an open page. */
export interface StudioStatus {
  /** Changes when the page must load again. */
  readonly revision: string;
  /** Changes when there are new recordings to load. */
  readonly recordings?: string;
  /** Why the last save could not be loaded. */
  readonly errors: readonly string[];
  /** How many fixtures have yet to be played on the charts as they are now. */
  readonly unplayed: number;
}
