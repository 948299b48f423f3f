import type { InitializeResult, ModelSettings, WireName } from '../../../schemas/generated/index.js';
import type { Handler } from '../../../schemas/protocol/peer.js';
import type { Script } from '../../model/kit/exchange.js';
import type { Finding } from './driver.js';

/** The connection to one process of the runtime. */
export interface RuntimeLink {
  /** `onAnswer` runs as the answer is read, before any message that follows it. */
  request(method: string, params: object, onAnswer?: () => void): Promise<unknown>;
  notify(method: string, params: object): void;
  /** Resolves once all that the runtime has written so far has been read. */
  ping(): Promise<true>;
}

/** A process that serves one case alone. */
export interface PrivateRuntime {
  readonly runtime: RuntimeLink;
  /** Kills it with all that it started. Its open requests reject, and the case goes on. */
  kill(): Promise<void>;
}

/** What the runner gives a driver for one case. */
export interface CaseContext {
  readonly wire: WireName | undefined;
  /** The fixture's file, for finding data that lies beside it. A runtime must never see it. */
  readonly file: string;
  readonly runtime: RuntimeLink;
  /** Another process of the same runtime, which has seen nothing of this case. */
  otherRuntime(): Promise<RuntimeLink>;
  /** What the person who runs the suite has chosen, for the `model` of each run. */
  readonly modelSettings?: Partial<Pick<ModelSettings, 'name' | 'streaming'>>;
  /** A new process, which is killed when the case is over. */
  privateRuntime(): Promise<PrivateRuntime>;
  /** The runtime's answer to `initialize`. */
  readonly declaration: InitializeResult;
  /** True for `core` whatever the runtime says. */
  declares(capability: string): boolean;
  /**
   * Makes an opaque `run_id`. Every message that carries it goes to the handler, and a RuntimeFault that the
   * handler throws makes the case `errored`. After the verdict, any request that carries it fails the case.
   */
  listen(handler: Handler, on?: RuntimeLink): string;
  /**
   * Gives the `base_url` of a scripted model. After the verdict, any request to it fails the case. A script that
   * `classesRequests` sees the runtime's own tools and side requests too, and those may come at any time.
   */
  openModel(script: Script, options?: { readonly classesRequests?: boolean }): string;
  /** A new empty folder, removed when the suite ends. */
  scratchFolder(): string;
  /** A path in a scratch folder, as the runtime sees it. Paths in the protocol's messages are translated anyway. */
  pathForRuntime(path: string): string;
  /** Adds a line to the timeline. The text is built only if it is shown. */
  note(from: string, text: () => string, detail?: string): void;
  /** How many lines the timeline has so far. */
  timelineLength(): number;
  /** If the run hangs, these findings from what was seen so far are added to the verdict. */
  onHang(findings: () => readonly Finding[]): void;
  /** Fires when the case is over, however it ended. */
  readonly signal: AbortSignal;
}
