import type { Case } from '../../chapters/kit/driver.js';
import type { ToleratedRequests } from './tolerated-requests.js';

/** How to start a runtime. */
export interface Launch {
  /** Names the runtime until it has named itself. */
  readonly label: string;
  /** A program, or with no `args` a line for the shell. */
  readonly command: string;
  readonly args?: readonly string[];
  /** `home` is an empty scratch folder of this process's own. */
  environment(home: string): NodeJS.ProcessEnv;
  /** What the runtime adds to its requests, which a fixture must not take for a bug. */
  readonly habits?: ToleratedRequests;
  /** With `false`, the cases tagged `sweep` are skipped unless they are asked for. */
  readonly sweeps?: boolean;
  /** The same for the cases tagged `slow`. */
  readonly slow?: boolean;
  /** Why a case cannot be observed on this target, if it cannot. The case is then skipped, even in `core`. */
  blindSpot?(played: Case): string | undefined;
  /** Restates a case in the terms of this target. Its id and its place in the report stay the same. */
  adapt?(played: Case): Case;
  /** The runner is its client over the Agent Client Protocol. */
  readonly overAcp?: boolean;
  /** The default time for one case, if a case includes the start of a process. */
  readonly timeoutMs?: number;
  /** The name of the application's own tool that plays the fixtures' tools, if one does. */
  readonly ownTool?: string;
  /** The one wire on which the quick selection judges it, if each case is costly. */
  readonly mainWire?: string;
  /** Those of `OBSERVABLES` that this target can pass on or report. By default, all. */
  readonly observes?: readonly string[];
}
