// Which steps of the loop's charts a fixture can bring about, and on which wire.

import type { LoopFixture } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import type { ChartEvent } from '../../../spec/kit/compile.js';
import type { Signals } from '../../../spec/kit/signals.js';
import { inLoopTerms, type LoopMemory, type LoopTraceEntry } from '../../../spec/loop/environments/memory.js';
import { MIN_FOLDABLE_BYTES } from '../../../spec/loop/functions/limits.js';
import { type LoopEffect, loopSignals } from '../../../spec/loop/signals.js';
import { WIRES, wireDescriptions } from '../../model/wires/index.js';
import { type Edge, pathTo } from '../state-space/outside-view.js';
import type { Generator } from './generator.js';
import { HELD_DURING, LoopDraft } from './loop-draft.js';

/** A generated case keeps its wire when the spec gains another, as baselines name both. */
const SPREAD_OVER = WIRES.filter((wire) => wireDescriptions[wire].since === '1.0');

/** A field that departs from its plain value only because its declaration says to try that. */
function triedFieldIn(event: ChartEvent): string | undefined {
  const { fields = {} } = (loopSignals as Signals).events[event.type] ?? {};
  return Object.entries(fields).find(([name, { tries, plain }]) => tries && event[name] !== plain)?.[0];
}

function obstacleIn(move: LoopTraceEntry, { from, to }: Edge): string | undefined {
  if (move.kind !== 'event') return undefined;
  const { event } = move;
  const tried = triedFieldIn(event);
  if (tried) return `only a written fixture can bring about another value of ${tried}`;
  const inFlight = from.position.inFlight as readonly unknown[] as LoopEffect[];
  const [oldest] = inFlight;
  switch (event.type) {
    case 'cancel': {
      const { answer_call } = from.position.memory as LoopMemory;
      const isAnswer = oldest?.type === 'run-tool' && oldest.call === answer_call;
      return inFlight.length === 1 && oldest && HELD_DURING[oldest.type] && !isAnswer
        ? undefined
        : 'the runner has no reply to hold back at that moment, so it cannot time a cancel';
    }
    case 'deadline':
      return oldest?.type === 'request-model' && from.depth === 1 ? undefined : 'it would race a clock';
    case 'steer':
      return 'only a portable fixture can send a message during a run';
    case 'history.measured':
      return event.bytes > 0 ? "a history's size is the runtime's own measure" : undefined;
    case 'history.elided': {
      const canFold = (to.position.memory as LoopMemory).replies > 1;
      const isPossible = event.freed_bytes === 0 && (canFold || event.foldable_bytes < MIN_FOLDABLE_BYTES);
      return isPossible ? undefined : "a history's size is the runtime's own measure";
    }
    case 'call.inspected':
      return event.scoped && (event.risk !== 'medium' || !event.valid || event.argument_bytes > 2)
        ? 'no built-in tool makes such a call'
        : undefined;
    case 'child.finished': {
      const reports = pathTo(from)
        .flatMap(({ moves }) => moves)
        .filter((each) => each.kind === 'event' && each.address === move.address);
      return reports.length === 2 ? undefined : 'a generated child takes exactly one turn';
    }
    case 'tool.finished':
      return move.answers === oldest ? undefined : 'the runner answers calls in the order in which they come';
    default:
      return undefined;
  }
}

export const loopGenerator: Generator = {
  chart: 'loop',
  capability: 'spec.loop',
  requirement: 'LOOP-18',
  obstacle: (edge) => edge.moves.map((move) => obstacleIn(inLoopTerms(move), edge)).find(Boolean),
  write(header, path): LoopFixture {
    const draft = new LoopDraft();
    for (const { traceEntries } of path)
      for (const { traceEntry } of traceEntries) draft.add(inLoopTerms(traceEntry));
    const body = draft.body();
    const spread = Number.parseInt(digestOf(header.id).slice(-4), 16) % SPREAD_OVER.length;
    const wire = (draft.pauses ? undefined : SPREAD_OVER[spread]) ?? 'anthropic-messages';
    const tags = body.given?.limits?.max_duration_ms ? ['slow' as const] : undefined;
    return { ...header, kind: undefined, tags, wires: [wire], ...body };
  },
};
