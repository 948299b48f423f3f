import type { FixtureHeader } from '../../../schemas/generated/index.js';
import type { Played } from '../state-space/moves.js';
import type { Edge } from '../state-space/outside-view.js';

/** What a chapter brings so that paths through its walks become fixtures. */
export interface Generator {
  /** The root chart of the walks that it understands. */
  readonly chart: string;
  readonly capability: string;
  /** A failed expectation is charged to this. */
  readonly requirement: string;
  /** Why a fixture cannot bring this step about, if it cannot. */
  obstacle(edge: Edge): string | undefined;
  /** The fixture for a path from a beginning to an ending. */
  write(header: FixtureHeader, path: readonly Played[]): FixtureHeader;
}
