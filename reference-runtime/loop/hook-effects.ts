import type { HookAnswer } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import { conforms } from '../../schemas/load/validate.js';
import { limitedOutput } from '../../spec/history/results.js';
import { DEFAULT_TIMING, MAX_HOOK_ANSWER_BYTES } from '../../spec/loop/functions/limits.js';
import { hooksAt } from '../../spec/loop/setup.js';
import type { EventOfType, LoopEffects } from '../../spec/loop/signals.js';
import { argumentsOf, nameOf } from './call-effects.js';
import type { Call } from './conversation.js';
import type { EffectHandlers } from './interpreter.js';
import type { Hook, HookRequest } from './options.js';
import type { RunState } from './run-state.js';

type HookEffects = Pick<LoopEffects, 'call-hook' | 'add-note'>;

/** Throws if the hook fails in any way. */
async function consult(
  hook: Hook,
  request: HookRequest,
  limitMs: number,
  runSignal: AbortSignal,
): Promise<HookAnswer> {
  const controller = new AbortController();
  const giveUp = (): void => controller.abort(new Error(`it gave no answer in ${limitMs} ms`));
  const timer = setTimeout(giveUp, limitMs);
  runSignal.addEventListener('abort', giveUp);
  try {
    const givenUp = new Promise((_resolve, reject) => {
      controller.signal.addEventListener('abort', () => reject(controller.signal.reason));
    });
    const answer = await Promise.race([givenUp, hook.run(request, controller.signal)]);
    if (!conforms('HookAnswer', answer)) throw new Error('its answer is neither "proceed" nor "block"');
    if (Buffer.byteLength(JSON.stringify(answer)) > MAX_HOOK_ANSWER_BYTES) {
      throw new Error(`its answer is over ${MAX_HOOK_ANSWER_BYTES} bytes`);
    }
    return answer;
  } finally {
    clearTimeout(timer);
    runSignal.removeEventListener('abort', giveUp);
  }
}

export function hookEffects(run: RunState): EffectHandlers<HookEffects> {
  const { options, conversation } = run;

  function requestAt(point: HookRequest['point'], call: Call | undefined): HookRequest {
    if (!call) return { point, text: run.answer ? JSON.stringify(run.answer) : run.text };
    const { call_id } = call.item;
    const name = nameOf(run, call);
    const outcome = call.result && { output: limitedOutput(call), failed: call.result.failed === true };
    return { point, call: { call_id, name, arguments: argumentsOf(run, call) }, ...(outcome && { outcome }) };
  }

  return {
    async 'call-hook'({ point, ...effect }) {
      const call = effect.call === null ? undefined : conversation.callAt(effect.call);
      const hook = hooksAt(options.hooks, point, call && nameOf(run, call))[effect.hook];
      if (!hook) throw new Error(`there is no hook ${effect.hook} at ${point}`);
      // An event listener may have cancelled the run within the very step that decided on this hook.
      if (options.signal?.aborted) return;
      let decision: EventOfType<'hook.answered'>['decision'] = 'failed';
      try {
        const limitMs = options.timing?.hook_ms ?? DEFAULT_TIMING.hook_ms;
        const answer = await consult(hook, requestAt(point, call), limitMs, run.signal);
        decision = answer.decision;
        const reason = answer.reason?.trim() || `The hook "${hook.name}" objected, and gave no reason.`;
        run.hookMessage = decision === 'block' ? reason : answer.note;
      } catch (error) {
        run.trouble = `the ${point} hook "${hook.name}" failed: ${messageOf(error)}`;
        run.hookMessage = run.trouble;
      }
      if (call && decision !== 'proceed') call.detail = run.hookMessage;
      run.emit({ kind: 'hook-ran', point, ...(call && { call_id: call.item.call_id }), decision });
      return { type: 'hook.answered', decision };
    },

    'add-note'({ call }) {
      if (run.hookMessage) conversation.callAt(call).notes.push(run.hookMessage);
    },
  };
}
