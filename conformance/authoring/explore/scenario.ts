// A plan as the body of an ordinary loop fixture. Every reply is optional and it expects only to be admitted,
// so what judges it is the provider's rules, the invariants and the charts.

import type {
  Cancellation,
  Given,
  LaterRun,
  LoopFixture,
  ScriptedCall,
  ScriptedTool,
  ScriptedTurn,
  Text,
} from '../../../schemas/generated/index.js';
import { MAX_ARGUMENT_BYTES } from '../../../spec/loop/functions/limits.js';
import type { Declares } from '../../chapters/loop/case/if-declared.js';
import { MODEL_NAME } from '../../chapters/loop/case/script.js';
import { otherWire, wireDescriptions } from '../../model/wires/index.js';
import {
  type PlannedCall,
  type PlannedText,
  type PlannedTurn,
  type RandomPlan,
  type RandomRun,
  TOOLS,
} from './random-plans.js';

export type Scenario = Pick<
  LoopFixture,
  'needs' | 'wires' | 'given' | 'prompt' | 'model' | 'cancel' | 'then' | 'next'
>;

/** More than reminders, stop hooks and summaries can legally use up. */
const FINAL_REPLY: ScriptedTurn = { say: 'Done.', times: 20, optional: true };
/** Long enough that a cancel comes first, however busy the machine. */
const HELD_BACK_OFF_MS = 8000;
const NUMBERED = { type: 'object', properties: { n: { type: 'integer' } }, required: ['n'] };
/** A reply of the usual size costs 200 micro-dollars. */
const RATES = { input_usd_per_mtok: 1, cached_input_usd_per_mtok: 0.1, output_usd_per_mtok: 5 };

const ifAny = <Value extends object>(value: Value): Value | undefined =>
  Object.values(value).some((part) => part !== undefined) ? value : undefined;

/** `start` keeps a prompt from being blank, which no provider takes. */
function textFor(planned: PlannedText | undefined, start = ''): Text | undefined {
  if (!planned) return undefined;
  const repeat = planned.pieces.join('');
  return planned.times === 1 ? start + repeat : { start: start || undefined, repeat, times: planned.times };
}

const plainCalls = (count = 0): PlannedCall[] => Array.from({ length: count }, () => ({ tool: 'lookup' }));

function turnsOf({ rounds, turns }: RandomRun): PlannedTurn[] {
  const wider = turns.map(({ moreCalls, ...turn }) => ({
    ...turn,
    calls: [...turn.calls, ...plainCalls(moreCalls)],
  }));
  return [...plainCalls(rounds).map((call) => ({ calls: [call] })), ...wider];
}

/** `n` makes the call unlike every other, so that there is no doubt which one a runtime ran. */
function callOf({ tool, flaw, text, value }: PlannedCall, n: number, mayReuseId: boolean): ScriptedCall {
  if (flaw === 'malformed') return { [tool]: `{"n": ${n}` };
  if (flaw === 'invalid') return { [tool]: { n: `number ${n}` } };
  if (flaw === 'oversized') return { [tool]: { n, text: { repeat: 'x', times: MAX_ARGUMENT_BYTES } } };
  return {
    [tool]: { n, text: textFor(text), value },
    ...(flaw === 'reused-id' && mayReuseId && { id: 'call_0' }),
  };
}

function turnOf(
  { calls, mishap, text, say, think, usage }: PlannedTurn,
  { wire }: RandomPlan,
  count: () => number,
): ScriptedTurn {
  const content = { think, say: textFor(text) ?? say, usage };
  if (mishap?.status) return { ...mishap, optional: true };
  if (mishap?.finish === 'paused') return { ...content, server_tool: true, ...mishap, optional: true };
  const sendable = calls.map((each) =>
    wireDescriptions[wire].argumentsAreParsed && each.flaw === 'malformed'
      ? { ...each, flaw: undefined }
      : each,
  );
  // It is servers that speak Chat Completions which number their calls afresh in each reply.
  const call = sendable.map((each, index) => callOf(each, count(), wire === 'openai-chat' && index === 0));
  return { ...content, call: call.length > 1 ? call : call[0], ...mishap, optional: true };
}

function cancelOf({ cancel }: RandomRun, plan: RandomPlan): Cancellation | undefined {
  if (cancel?.during !== 'back-off')
    return cancel?.during === 'model' ? cancel : cancel && { ...cancel, at: undefined };
  // A failed summary is followed by no back-off, and so by no barrier.
  return plan.context_window ? undefined : { during: 'back-off' };
}

function givenOf(plan: RandomPlan, calls: readonly PlannedCall[], declares: Declares): Given {
  const { approvals, approve_up_to, context_window, hooks, limits } = plan;
  const names = TOOLS.filter((name) => calls.some(({ tool }) => tool === name));
  const isGuarded =
    names.includes('deploy') && (approvals !== undefined || declares('approval.deny-by-default'));
  const toolOf = (name: (typeof TOOLS)[number]): ScriptedTool => ({
    risk: name === 'deploy' && isGuarded ? 'high' : undefined,
    mutates: name === 'lookup' ? undefined : true,
    schema: calls.some(({ tool, flaw }) => tool === name && flaw === 'invalid') ? NUMBERED : undefined,
    ...(name === 'lookup' && plan.output ? { returns: textFor(plan.output) } : plan.tools[name]),
  });
  return {
    instructions: textFor(plan.instructions, 'Keep to these rules:'),
    tools: ifAny(Object.fromEntries(names.map((name) => [name, toolOf(name)]))),
    approver: isGuarded && approvals ? { deploy: ifAny([...approvals]) ?? ['allow'] } : undefined,
    approve_up_to,
    hooks: ifAny(hooks.map(({ on, answers = [] }) => ({ on, answers: ifAny(answers) }))),
    limits: ifAny(limits),
    prices: plan.priced || limits.max_cost_micro_usd ? { [MODEL_NAME]: RATES } : undefined,
    context_window,
    output_schema: plan.structured ? NUMBERED : undefined,
  };
}

function needsOf(
  plan: RandomPlan,
  given: Given,
  runs: readonly LaterRun[],
  calls: readonly PlannedCall[],
): string[] {
  const { limits, hooks } = plan;
  const turns = runs.flatMap(({ model }) => model);
  const answers = [given.approver?.deploy ?? []].flat();
  const uses: Readonly<Record<string, unknown>> = {
    'loop.cancellation': runs.some(({ cancel }) => cancel),
    'loop.follow-up': runs.slice(1).some((run) => !run.resume && !run.switch_wire),
    'loop.wire-switch': runs.some((run) => run.switch_wire),
    'loop.reasoning-replay': turns.some(({ think }) => think),
    'loop.pause': turns.some(({ finish }) => finish === 'paused'),
    'loop.retry': plan.max_retries !== undefined || runs.some(({ cancel }) => cancel?.during === 'back-off'),
    'loop.gates': calls.some(({ flaw }) => flaw === 'invalid' || flaw === 'oversized'),
    'loop.turn-ceiling': limits.max_turns,
    'loop.token-ceiling': limits.max_input_tokens ?? limits.max_output_tokens,
    'loop.spend-ceiling': limits.max_cost_micro_usd,
    'loop.unpriced': plan.priced,
    'loop.compaction': given.context_window,
    'loop.structured-output': given.output_schema,
    'approval.ask': given.approver,
    'approval.deny-by-default': given.tools?.deploy?.risk && !given.approver,
    'approval.never-silent': answers.includes('error') || answers.includes('garbage'),
    'approval.ceiling': given.approve_up_to,
    'approval.deferred': answers.includes('defer'),
    'hooks.call': hooks.some(({ on }) => on !== 'stop'),
    'hooks.stop': hooks.some(({ on }) => on === 'stop'),
  };
  return Object.keys(uses).filter((capability) => uses[capability]);
}

export function scenarioOf(plan: RandomPlan, declares: Declares): Scenario {
  const opener = plan.first ?? plan.later[0] ?? { turns: [] };
  const later = plan.later.slice(plan.first ? 0 : 1);
  const calls = [opener, ...later].flatMap(turnsOf).flatMap((turn) => turn.calls);
  const given = givenOf(plan, calls, declares);
  let made = 0;
  const runOf = (run: RandomRun): LaterRun => ({
    prompt: textFor(run.prompt, 'Task:'),
    model: [...turnsOf(run).map((turn) => turnOf(turn, plan, () => ++made)), FINAL_REPLY],
    cancel: cancelOf(run, plan),
    then: { stop: { not: 'refused' } },
  });
  const timingOf = ({ cancel }: LaterRun): NonNullable<Given['timing']> => ({
    max_retries: plan.max_retries,
    back_off_ms: cancel?.during === 'back-off' ? HELD_BACK_OFF_MS : undefined,
  });
  const first = runOf(opener);
  const mayDefer = [given.approver?.deploy].flat().includes('defer');
  let before = first;
  const next = later.flatMap(({ opening, ...rest }): LaterRun | [] => {
    const resume = opening === 'allow' || opening === 'deny' ? opening : undefined;
    if (resume && (!mayDefer || [before, rest].some(({ cancel }) => cancel?.during === 'back-off')))
      return [];
    if (opening === 'switch-wire' && !declares(`wire.${otherWire(plan.wire)}`)) return [];
    const run = runOf(rest);
    const timing = timingOf(run);
    const retimed = timing.back_off_ms === timingOf(before).back_off_ms ? undefined : { timing };
    before = run;
    return {
      resume,
      switch_wire: opening === 'switch-wire' || undefined,
      given: retimed,
      ...run,
      ...(resume && { prompt: undefined }),
    };
  });
  const scenario: Scenario = {
    needs: ifAny(needsOf(plan, given, [first, ...next], calls)),
    wires: [plan.wire],
    given: ifAny({ ...given, timing: ifAny(timingOf(first)) }),
    ...first,
    next: ifAny(next),
  };
  // Drops what is undefined, and shares nothing with the next plan.
  return JSON.parse(JSON.stringify(scenario));
}
