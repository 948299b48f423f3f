import type { Item, RuleTrace, RunEvent } from '../../../schemas/generated/index.js';
import type { RunOutcome } from '../../loop/options.js';

const BAD_ARGUMENTS = ['malformed', 'invalid', 'oversized'];
/** The outcomes that the model is responsible for. A call that a person denied is not scored. */
const SCORED_OUTCOMES = ['ran', 'unpublished', 'out-of-scope', ...BAD_ARGUMENTS];

/** Makes a trace of each run's events. */
export class TraceRecorder {
  /** What the run had to work with, which a replay must have too. */
  conditions = { tools: '', denials: 0 };
  #events: RunEvent[] = [];

  readonly onEvent = (event: RunEvent): void => {
    if (event.kind === 'started') {
      this.#events = [];
      this.conditions = { tools: event.published_tools.toSorted().join(', '), denials: 0 };
    }
    if (event.kind === 'approval-resolved' && !event.approved) this.conditions.denials++;
    if (event.kind === 'tool-requested' || event.kind === 'tool-completed') this.#events.push(event);
  };

  traceOf({ output, conversation }: RunOutcome, input: string): RuleTrace {
    const entryOf = (item: Item): [string, string][] =>
      item.kind === 'result' ? [[item.call_id, item.text]] : [];
    const results = new Map(conversation.flatMap(entryOf));
    const endings = new Map(
      this.#events.flatMap((event) => (event.kind === 'tool-completed' ? [[event.call_id, event]] : [])),
    );
    const calls = this.#events.flatMap((event) => {
      // Reading rules must not raise the score of the calls that do the work.
      if (event.kind !== 'tool-requested' || event.name.startsWith('harness_')) return [];
      const { failed, outcome = '' } = endings.get(event.call_id) ?? {};
      const judged = SCORED_OUTCOMES.includes(outcome) && { failed, valid: !BAD_ARGUMENTS.includes(outcome) };
      return { name: event.name, arguments: event.arguments, result: results.get(event.call_id), ...judged };
    });
    return { input, output: typeof output === 'object' ? JSON.stringify(output) : output, calls };
  }
}
