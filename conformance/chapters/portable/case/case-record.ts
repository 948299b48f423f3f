// All that the runner has seen of one portable case.

import { isDeepStrictEqual } from 'node:util';
import type {
  ApprovalParams,
  PortableGiven,
  RequestClass,
  RoleCall,
} from '../../../../schemas/generated/index.js';
import type { PortableFact } from '../../../../spec/portable/facts.js';
import type { ModelRequest } from '../../../model/kit/exchange.js';
import type { CaseContext } from '../../kit/case-context.js';
import type { Finding } from '../../kit/driver.js';
import { brief } from '../../kit/expectation.js';
import { Attachments } from './attachments.js';
import { toolsOf } from './contents.js';
import { Markers } from './markers.js';

/** A call that the scripted model made. */
export interface MadeCall {
  /** Unique in its case. */
  readonly label: string;
  readonly target: string;
  readonly id: string;
  /** The tool's name and the arguments, as they were sent to the runtime. */
  readonly name: string;
  readonly value: unknown;
  /** The task of the sub-agent that made it. */
  readonly child?: string;
  /** The second call of its role, until the model has made it. */
  followedBy?: RoleCall['followed_by'];
  asked?: boolean;
  returned?: boolean;
}

export interface SeenRequest {
  readonly request: ModelRequest;
  readonly class: RequestClass;
  readonly child?: string;
}

/** The schema of a tool whose calls carry a marker. */
export const MARKED_INPUT = { type: 'object', properties: { text: { type: 'string' } }, required: ['text'] };

export const callName = (label: string): string => `the call "${label}"`;
export const resultName = (label: string): string => `the result of "${label}"`;

export class CaseRecord {
  readonly markers = new Markers();
  readonly facts: PortableFact[] = [];
  readonly requests: SeenRequest[] = [];
  readonly calls: MadeCall[] = [];
  /** Labels, in the order in which the calls arrived. */
  readonly ran: string[] = [];
  readonly findings: Finding[] = [];
  readonly attachments: Attachments;
  /** Why the fixture's own expectations cannot be judged. */
  skipped: string | undefined;
  /** Counts cancels, messages and kills. A runtime may drop a result that comes after one. */
  interruptions = 0;
  /** Whether the runtime has connected to any of the MCP servers. */
  reachedServer = false;
  readonly #toolMarkers: ReadonlyMap<string, string>;

  constructor(
    readonly given: PortableGiven,
    readonly note: CaseContext['note'],
  ) {
    this.attachments = new Attachments(given, this.facts);
    this.#toolMarkers = new Map(
      toolsOf(given).map((tool) => [tool, this.markers.mark(`the tool "${tool}"`)]),
    );
  }

  /** Runtimes rename tools, but pass their descriptions on. */
  describe(tool: string, text = 'Does its job.'): string {
    return `(${this.#toolMarkers.get(tool)}) ${text}`;
  }

  /** The name under which a request offers one of the runner's tools. */
  offeredName(tool: string, { tools }: ModelRequest): string | undefined {
    const marker = this.#toolMarkers.get(tool);
    return marker && tools.find(({ description }) => description.includes(marker))?.name;
  }

  /** The requests of the main conversation, or of the sub-agent with this task. */
  conversation(child?: string): ModelRequest[] {
    const wanted = child === undefined ? 'main' : 'sub-agent';
    return this.requests
      .filter((seen) => seen.class === wanted && seen.child === child)
      .map(({ request }) => request);
  }

  /** Runtimes report ids, names and arguments unevenly, so a call is found by the closest match. */
  identify(named: Pick<ApprovalParams, 'call_id' | 'name' | 'arguments'>): MadeCall | undefined {
    const marked = this.markers.namesIn(JSON.stringify(named.arguments) ?? '');
    return (
      // The id of a sub-agent's call may also hold that of the call which started it.
      this.calls.findLast(({ id }) => named.call_id?.includes(id)) ??
      this.calls.find(({ label }) => marked.includes(callName(label))) ??
      this.calls.findLast(({ value }) => isDeepStrictEqual(value, named.arguments))
    );
  }

  /** For an approval request that matches no call: the oldest call that has no result and was not asked about. */
  oldestUnasked(): MadeCall | undefined {
    const answered = this.requests.flatMap(({ request }) =>
      request.history.flatMap((entry) => (entry.kind === 'result' ? entry.id : [])),
    );
    const open = this.calls.filter(({ id, returned }) => !returned && !answered.includes(id));
    // While a sub-agent is at work, the call that started it stays open.
    const innermost = open.filter(({ child }) => child === open.at(-1)?.child);
    return innermost.find(({ asked }) => !asked) ?? innermost.at(-1);
  }

  /**
   * Records that one of the runner's tools was called. `hold` gets the call's label. Resolves to the marker that the
   * result is to carry, unless the fixture gives the whole result.
   */
  async run(
    tool: string,
    input: unknown,
    hold: (label: string) => Promise<void>,
    isMarked = true,
  ): Promise<string> {
    const equal = this.calls.filter(
      ({ target, value }) => target === tool && isDeepStrictEqual(value, input),
    );
    const call = equal.find(({ label }) => !this.ran.includes(label)) ?? equal[0];
    const label = call?.label ?? tool;
    const { interruptions } = this;
    this.ran.push(label);
    this.facts.push({
      kind: 'call-ran',
      call: call ? callName(label) : null,
      byChild: call?.child !== undefined,
    });
    this.note('runtime', () => `runs ${label} ${brief(input, 80)}`);
    await hold(label);
    if (call) call.returned = true;
    if (isMarked && interruptions === this.interruptions)
      this.facts.push({ kind: 'call-returned', call: callName(label), result: resultName(label) });
    const marker = this.markers.mark(resultName(label));
    this.note('tool', () => `${label} returns${isMarked ? ` ${marker}` : ''}`);
    return marker;
  }
}
