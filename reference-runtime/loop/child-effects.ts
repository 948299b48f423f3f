// Runs a delegate. It is a run like any other, whose turns and spend are told to the parent's charts.
import type { JournalSpend, NamedAgent, Stop } from '../../schemas/generated/index.js';
import {
  agentOf,
  childInstructions,
  childReport,
  childSetup,
  hooksKept,
  toolsKept,
} from '../../spec/loop/functions/child-setup.js';
import { spendOf } from '../../spec/loop/setup.js';
import type { ExternalEvent, LoopEffects, Share } from '../../spec/loop/signals.js';
import { argumentsOf, timeLeftOf } from './call-effects.js';
import type { EffectHandlers } from './interpreter.js';
import type { RunOptions, RunOutcome, Tool } from './options.js';
import type { RunState } from './run-state.js';

/** Listed one by one, so that an option which is added later does not reach a child by accident. */
function childOptions(run: RunState, agent: NamedAgent | undefined, share: Share): RunOptions {
  const { options } = run;
  const { timing, approver, approve_up_to, prices, context_window, surface, skills, memories, spec } =
    options;
  const { model, limits } = childSetup(run.setup, agent, share);
  const tools = toolsKept(options.tools, agent).map(
    (tool): Tool => ({
      ...tool,
      admit: tool.admit?.bind(tool),
      preview: tool.preview?.bind(tool),
      run: (input, context) => tool.run(input, { ...context, ...timeLeftOf(run) }),
    }),
  );
  const lacking = agent?.tools?.filter((wanted) => !tools.some(({ name }) => name === wanted)) ?? [];
  return {
    ...{
      timing,
      approver,
      approve_up_to,
      prices,
      context_window,
      surface,
      skills,
      memories,
      spec,
      limits,
      tools,
    },
    model: { ...options.model, name: model.name },
    sampling: { ...options.sampling, effort: agent?.effort ?? options.sampling?.effort },
    instructions: childInstructions(options.instructions, agent),
    hooks: hooksKept(options.hooks),
    withheld: lacking.map((tool) => ({ tool, reason: 'the run that delegates does not have it' })),
    signal: run.signal,
  };
}

export function childEffects(
  run: RunState,
  start: (options: RunOptions) => Promise<RunOutcome>,
  tell: (address: string, event: ExternalEvent) => void,
): EffectHandlers<Pick<LoopEffects, 'run-child'>> {
  return {
    async 'run-child'({ address, share, ...effect }) {
      const call = run.conversation.callAt(effect.call);
      const { call_id } = call.item;
      const input = argumentsOf(run, call);
      const agent = agentOf(run.setup, input);
      const task = String(input.task);
      // An interrupted parent closes the call without waiting for the child's outcome.
      let stop: Stop = { kind: 'cancelled' };
      let turns = 0;
      call.onClose = () => run.emit({ kind: 'delegate-finished', call_id, stop, turns });

      function spend(entry: JournalSpend): void {
        run.journal(entry);
        tell(address, {
          type: 'child.spent',
          ...spendOf(run.setup, '', entry.usage),
          cost: entry.cost_micro_usd ?? null,
        });
      }

      run.journal({ kind: 'call-started', call_id });
      run.emit({ kind: 'delegate-started', call_id, task, ...(agent && { agent: agent.name }) });
      const outcome = await start({
        ...childOptions(run, agent, share),
        input: task,
        journal: (entry) => (entry.kind === 'spend' ? spend(entry) : undefined),
        onEvent(event) {
          if (event.kind === 'turn-started') {
            turns = event.turn;
            tell(address, { type: 'child.asked' });
          }
          run.emit({ kind: 'delegated', call_id, event });
        },
      });
      stop = outcome.stop;
      call.result = childReport(outcome);
      return { type: 'child.finished' };
    },
  };
}
