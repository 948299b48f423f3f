import type { ToolResult } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import { mayHoldBigInteger, parseExact } from '../../schemas/load/exact-json.js';
import { summarise } from '../../schemas/load/explain.js';
import { conforms } from '../../schemas/load/validate.js';
import { resultOf } from '../../spec/history/results.js';
import { timeLeft } from '../../spec/loop/functions/calculations.js';
import { parseArguments, targetOf } from '../../spec/loop/functions/offer.js';
import { finishedEvent, inspectCall } from '../../spec/loop/setup.js';
import type { CallOutcome, LoopEffects } from '../../spec/loop/signals.js';
import { withUsable } from './attachments.js';
import type { Call } from './conversation.js';
import type { EffectHandlers } from './interpreter.js';
import { siblingsOf } from './nested-calls.js';
import type { Tool, ToolContext } from './options.js';
import { ownTools } from './own-tools.js';
import type { RunState } from './run-state.js';

type CallEffects = Pick<
  LoopEffects,
  | 'inspect-call'
  | 'check-scope'
  | 'announce-approval'
  | 'ask-approver'
  | 'run-tool'
  | 'limit-result'
  | 'record-result'
  | 'skip-calls'
>;

/** The tool that the call means. */
export const nameOf = ({ setup }: RunState, { item }: Call): string => targetOf(setup, item).name;

/** Parsed afresh for each reader, so that none can change what the next one sees. */
export function argumentsOf({ setup, options }: RunState, { item }: Call): Record<string, unknown> {
  const { name, arguments: written } = targetOf(setup, item);
  const rounded = parseArguments(written);
  const isExact =
    mayHoldBigInteger(written) && options.tools?.find((tool) => tool.name === name)?.exact_integers;
  return rounded && isExact ? (parseExact(written) as typeof rounded) : (rounded ?? {});
}

export function timeLeftOf(run: RunState): Pick<ToolContext, 'time_left_ms'> {
  const time_left_ms = timeLeft(run.options.limits?.max_duration_ms, run.elapsedMs());
  return time_left_ms === undefined ? {} : { time_left_ms };
}

export function closeCall(run: RunState, call: Call, outcome: CallOutcome): void {
  call.onClose?.();
  const { text, failed } = resultOf(call, outcome);
  const told = withUsable(run, text, outcome === 'ran' ? call.result?.attachments : undefined);
  run.conversation.addResult(call, told.text, failed, told.attachments);
  run.emit({ kind: 'tool-completed', call_id: call.item.call_id, failed, outcome });
}

export function callEffects(run: RunState): EffectHandlers<CallEffects> {
  const { options, setup, conversation } = run;

  const own = ownTools(run);

  function toolOf(call: Call): Tool | undefined {
    const wanted = nameOf(run, call);
    return options.tools?.find(({ name }) => name === wanted);
  }

  const raisedRisk = (call: Call) => toolOf(call)?.riskOf?.(argumentsOf(run, call));

  async function execute(call: Call): Promise<ToolResult> {
    const tool: Partial<Tool> = toolOf(call) ?? { run: own[call.item.name] };
    const returned = new AbortController();
    try {
      // An event listener may have cancelled the run within the very step that decided on this call.
      options.signal?.throwIfAborted();
      const result = await tool.run?.(argumentsOf(run, call), {
        call_id: call.item.call_id,
        arguments_json: targetOf(setup, call.item).arguments,
        signal: run.signal,
        siblings: siblingsOf(run, nameOf(run, call), call.item.call_id, returned.signal, callEffects),
        ...timeLeftOf(run),
      });
      if (typeof result === 'string') return { output: result };
      return conforms('ToolResult', result)
        ? result
        : { output: 'The tool gave no readable result.', failed: true };
    } catch (error) {
      return { output: messageOf(error), failed: true };
    } finally {
      returned.abort('the calling tool has returned');
    }
  }

  return {
    'inspect-call'(effect) {
      const call = conversation.callAt(effect.call);
      const { facts, problems } = inspectCall(setup, call.item);
      call.detail = summarise(problems);
      run.trouble = `the model called "${nameOf(run, call).slice(0, 200)}"`;
      return { type: 'call.inspected', ...facts, risk: (facts.valid && raisedRisk(call)) || facts.risk };
    },

    async 'check-scope'(effect) {
      const call = conversation.callAt(effect.call);
      try {
        call.detail = await toolOf(call)?.admit?.(argumentsOf(run, call));
      } catch (error) {
        call.detail = messageOf(error);
      }
      return { type: 'scope.checked', allowed: call.detail === undefined };
    },

    'announce-approval'({ call, approved }) {
      const { call_id } = conversation.callAt(call).item;
      const name = nameOf(run, conversation.callAt(call));
      run.emit(
        approved === null
          ? { kind: 'approval-required', call_id, name }
          : { kind: 'approval-resolved', call_id, approved },
      );
    },

    async 'ask-approver'(effect) {
      const call = conversation.callAt(effect.call);
      const { call_id } = call.item;
      const name = nameOf(run, call);
      try {
        const tool = toolOf(call);
        const preview = tool?.preview?.bind(tool, argumentsOf(run, call));
        const request = {
          call_id,
          name,
          arguments: argumentsOf(run, call),
          risk: raisedRisk(call) ?? tool?.risk ?? 'low',
          ...(preview && { preview }),
        };
        const answer: unknown = await options.approver?.(request, run.signal);
        if (!conforms('ApprovalAnswer', answer)) return { type: 'approval.failed' };
        if (answer.decision === 'deny') call.detail = answer.reason;
        return { type: 'approval.answered', decision: answer.decision };
      } catch (error) {
        call.detail = messageOf(error);
        return { type: 'approval.failed' };
      }
    },

    async 'run-tool'(effect) {
      const call = conversation.callAt(effect.call);
      run.journal({ kind: 'call-started', call_id: call.item.call_id });
      call.result = await execute(call);
      return finishedEvent(call.result);
    },

    'limit-result'({ call, max_bytes }) {
      conversation.callAt(call).maxBytes = max_bytes;
    },

    'record-result': ({ call, outcome }) => closeCall(run, conversation.callAt(call), outcome),

    'skip-calls'({ from, outcome }) {
      for (const call of conversation.calls.slice(from)) closeCall(run, call, outcome);
    },
  };
}
