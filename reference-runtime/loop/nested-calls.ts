// A tool's own calls of other tools. Each gets a `tool-call` chart to itself, and so meets every gate.
import type { RunEvent, ToolResult } from '../../schemas/generated/index.js';
import { spec } from '../../spec/charts.js';
import { resultOf } from '../../spec/history/results.js';
import { inspectCall } from '../../spec/loop/setup.js';
import type { LoopEffects } from '../../spec/loop/signals.js';
import { Conversation } from './conversation.js';
import { hookEffects } from './hook-effects.js';
import { type EffectHandlers, Interpreter } from './interpreter.js';
import type { Siblings } from './options.js';
import { warn } from './outcome.js';
import type { RunState } from './run-state.js';

const CHART = 'tool-call';

type GateEffects = Pick<
  LoopEffects,
  'check-scope' | 'announce-approval' | 'ask-approver' | 'run-tool' | 'limit-result' | 'record-result'
>;
type Effects = GateEffects & Pick<LoopEffects, 'call-hook' | 'add-note' | 'warn'>;
type EffectsOf = (run: RunState) => EffectHandlers<GateEffects>;

function gate(run: RunState, effectsOf: EffectsOf): Promise<ToolResult> {
  return new Promise((resolve, reject) => {
    const { options, setup, signal } = run;
    const call = run.conversation.callAt(0);
    const effects = effectsOf(run);
    const halt = (): void => interpreter.interrupt(CHART, { type: 'halt' });
    const interpreter: Interpreter<Effects> = new Interpreter<Effects>(
      options.spec ?? spec,
      {
        ...effects,
        ...hookEffects(run),
        warn: ({ code }) => warn(run, code),
        async 'ask-approver'(effect) {
          const answer = await effects['ask-approver'](effect);
          const isDeferred =
            typeof answer === 'object' && 'decision' in answer && answer.decision === 'defer';
          if (!isDeferred) return answer;
          call.detail = 'a call from inside another tool cannot wait for a later answer. Make it directly';
          return { type: 'approval.failed' };
        },
        'record-result'(effect) {
          signal.removeEventListener('abort', halt);
          effects['record-result'](effect);
          const { text, failed } = resultOf(call, effect.outcome);
          resolve({ output: text, failed });
        },
      },
      reject,
    );
    signal.addEventListener('abort', halt);
    const { mutates: _mutates, child_risk: _childRisk, ...facts } = inspectCall(setup, call.item).facts;
    const approve_up_to = options.approve_up_to ?? 'low';
    interpreter.begin(CHART, { ...facts, has_approver: options.approver !== undefined, approve_up_to });
  });
}

/** The host's other tools, as the call `call_id` of the tool `caller` may use them until it has `returned`. */
export function siblingsOf(
  run: RunState,
  caller: string,
  call_id: string,
  returned: AbortSignal,
  effectsOf: EffectsOf,
): Siblings {
  const tools = run.options.tools?.filter(({ name }) => name !== caller) ?? [];
  const { model, hooks, scoped_tools } = run.setup;
  const setup = { model, hooks, scoped_tools, tools: run.setup.tools?.filter(({ name }) => name !== caller) };
  // Wrapped, as the run's own events tell only of the model's calls.
  const emit = (event: RunEvent): void => run.emit({ kind: 'nested', call_id, event });
  let count = 0;
  return {
    tools: setup.tools ?? [],
    async call(name, input, given) {
      const signal = AbortSignal.any([run.signal, returned, given]);
      if (signal.aborted)
        return { output: 'The call did not run, because its caller had stopped.', failed: true };
      const request = { call_id: `${call_id}.${++count}`, name };
      const conversation = new Conversation([{ kind: 'call', ...request, arguments: JSON.stringify(input) }]);
      emit({ kind: 'tool-requested', ...request, arguments: input });
      const options = { ...run.options, tools };
      return gate({ ...run, options, setup, conversation, signal, emit, journal() {} }, effectsOf);
    },
  };
}
