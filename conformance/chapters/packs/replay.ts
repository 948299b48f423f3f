// Runs each step through the charts, answering from the expected store, and compares what they expect with what was seen.

import type { PackReply } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { offerOf, offersIn } from '../../../schemas/packs/events.js';
import { jsonIn } from '../../../schemas/packs/json.js';
import { triggerOf } from '../../../schemas/packs/pack.js';
import { spec } from '../../../spec/charts.js';
import type { ChartEvent } from '../../../spec/kit/compile.js';
import type { Values } from '../../../spec/kit/expression.js';
import type { AnswerTo } from '../../../spec/kit/signals.js';
import type { Effect } from '../../../spec/kit/step.js';
import { mayUse } from '../../../spec/packs/authority.js';
import { DEFAULT_INBOX_LIMIT } from '../../../spec/packs/calculations.js';
import type { Gates, packInvariants } from '../../../spec/packs/invariants.js';
import type { InvocationEffects, PackEffects, SenseEffects } from '../../../spec/packs/signals.js';
import { StepLog } from '../kit/step-log.js';
import { bodyOf } from './backend.js';
import type { ExpectedStore } from './expected-store.js';
import type { ObservedStep } from './pack-client.js';

export interface Replayed {
  readonly chart: keyof typeof packInvariants;
  /** What the runner knows to have been true when the request was last resolved. */
  readonly gates: Gates;
  readonly effects: readonly Effect[];
}

type EffectHandlers<Effects> = {
  // biome-ignore lint/suspicious/noConfusingVoidType: most effects have no outcome
  readonly [Type in keyof Effects]?: (effect: Effects[Type]) => AnswerTo<Effects[Type]> | void;
};

const FAILURES = ['adapter-failed', 'timed-out'] as const;

const isInconclusive = ({ hang, drop, status }: PackReply = {}): boolean =>
  Boolean(hang || drop) || status === 502 || status === 504;

/** PACK-14. */
export class PackReplay {
  readonly transitions = new Set<string>();
  readonly log = new StepLog();
  readonly steps = new Map<ObservedStep, Replayed>();

  constructor(private readonly expectedStore: ExpectedStore) {}

  follow(seen: ObservedStep): void {
    const { step, params } = seen;
    if (step.do === 'tamper') this.expectedStore.save(seen);
    else if (step.do === 'execute') this.#invocation(seen);
    else if (step.do === 'poll' || step.do === 'webhook') this.#sense(seen);
    else if (step.do === 'acknowledge') {
      if (params.ids?.length && (step.to ?? params.principal) === params.principal)
        this.expectedStore.inbox(params.principal).size--;
    } else if (!['lint', 'skill', 'inbox'].includes(step.do)) this.#change(seen);
  }

  #run<Effects>(chart: string, context: Values, handlers: EffectHandlers<Effects>): Effect[] {
    const run = this.log.begin(chart, context);
    let { system, effects: first, transitions } = spec.begin(chart, context);
    const effects = [...first];
    for (const id of transitions) this.transitions.add(id);
    for (const effect of effects) {
      const event = handlers[effect.type as keyof Effects]?.(effect as never) as ChartEvent | undefined;
      if (!event) continue;
      this.log.send(run, effect.address, event);
      const next = spec.step(system, effect.address, event);
      system = next.system;
      effects.push(...next.effects);
      for (const id of next.transitions) this.transitions.add(id);
    }
    return effects;
  }

  /** Only the runtime sees how a program ended, so for a program its report is used. */
  #finished({ view, step }: ObservedStep): AnswerTo<SenseEffects['run-adapter']> {
    const { status = 200, hang, redirect, drop } = step.api ?? {};
    const known = hang ? 'timed-out' : (status >= 300 || redirect || drop) && 'adapter-failed';
    return {
      type: 'adapter.finished',
      outcome: known || (FAILURES.find((failure) => failure === view.outcome) ?? 'ok'),
    };
  }

  #change(seen: ObservedStep): void {
    const { expectedStore } = this;
    const { principal } = seen.params;
    const gates = expectedStore.changeFacts(seen);
    const effects = this.#run<PackEffects>('pack', gates, {
      'drop-grant'({ grant }) {
        expectedStore.grants = expectedStore.grants.filter((given) => given.grant !== grant);
      },
      'save-change'() {
        expectedStore.save(seen);
        return { type: 'change.saved' };
      },
      assess: () => ({
        type: 'assessed',
        ...expectedStore.readiness(principal, mayUse(expectedStore.held(principal))),
      }),
    });
    this.steps.set(seen, { chart: 'pack', gates, effects });
  }

  #invocation(seen: ObservedStep): void {
    const { expectedStore } = this;
    const { revision } = expectedStore;
    const { audience = 'private', confirm } = seen.step;
    let gates: Gates = {};
    const effects = this.#run<InvocationEffects>(
      'invocation',
      { audience, has_approver: confirm !== undefined },
      {
        resolve() {
          const facts = expectedStore.invocationFacts(seen);
          const found = { ...facts, audience, intact: facts.intact && expectedStore.revision === revision };
          gates = found;
          return { type: 'resolved', ...found };
        },
        'ask-approver': () => {
          if (seen.inner) this.follow(seen.inner);
          return confirm === 'fail' || confirm === undefined
            ? { type: 'approval.failed' }
            : { type: 'approval.answered', decision: confirm };
        },
        'run-adapter': () => ({ ...this.#finished(seen), inconclusive: isInconclusive(seen.step.api) }),
      },
    );
    this.steps.set(seen, { chart: 'invocation', gates, effects });
  }

  #keysOf({ step, params, view }: ObservedStep): string[] {
    const { pack } = this.expectedStore;
    const { poll, webhook } = triggerOf(pack, params.name ?? '') ?? {};
    if (!poll) return [offerOf(jsonIn(params.body ?? '{}'), webhook?.key).key];
    if (pack?.surface.adapter?.kind === 'cli') {
      const count = isRecord(view.output) ? Number(view.output.stored) : 0;
      return Array.from(
        { length: Math.min(count, DEFAULT_INBOX_LIMIT) },
        (_, index) => `${this.steps.size} ${index}`,
      );
    }
    const output = poll.output === 'json' ? jsonIn(bodyOf(step.api ?? {})) : bodyOf(step.api ?? {});
    return offersIn(output, poll)?.map(({ key }) => key) ?? [];
  }

  #sense(seen: ObservedStep): void {
    const { principal, name = '' } = seen.params;
    const source = seen.step.do;
    const facts = this.expectedStore.senseFacts(seen);
    const inbox = this.expectedStore.inbox(principal);
    const keys = this.#keysOf(seen).map((key) => `${name} ${key}`);
    let key: string | undefined;
    const effects = this.#run<SenseEffects>(
      'sense',
      { source },
      {
        resolve: () => ({ type: 'resolved', ...facts }),
        'run-adapter': () => this.#finished(seen),
        schedule: ({ failures }) => void inbox.failures.set(name, Number(failures)),
        'next-event': () => {
          key = keys.shift();
          const room = (this.expectedStore.settings.inbox_limit ?? DEFAULT_INBOX_LIMIT) - inbox.size;
          return key === undefined
            ? { type: 'events.exhausted' }
            : { type: 'event.offered', seen: inbox.seen.has(key), room };
        },
        'store-event'() {
          inbox.seen.add(key ?? '');
          inbox.size++;
        },
      },
    );
    this.steps.set(seen, { chart: 'sense', gates: { ...facts, source }, effects });
  }
}
