// Plays the tools, the approver and the hooks for one run.

import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import type {
  ApprovalParams,
  HookParams,
  RunEvent,
  ScriptedHookAnswer,
  ScriptedTool,
  ToolCallParams,
  ToolResult,
} from '../../../../schemas/generated/index.js';
import { parseExact } from '../../../../schemas/load/exact-json.js';
import { type Handler, methodNotFound } from '../../../../schemas/protocol/peer.js';
import { MAX_HOOK_ANSWER_BYTES } from '../../../../spec/loop/functions/limits.js';
import { eventShapes } from '../../kit/event-shape.js';
import { received } from '../../kit/runtime-fault.js';
import { textOf } from '../../kit/text.js';
import { hookName } from '../case/script.js';
import type { RunContext } from './run-context.js';

const never = (): Promise<never> => new Promise(() => {});

function resultOf(tool: ScriptedTool | undefined, { name, arguments: given }: ToolCallParams): ToolResult {
  if (!tool) return { output: `There is no tool ${name}.`, failed: true };
  if (tool.breaks) return { output: `The connection to ${name} was lost.`, failed: true };
  if (tool.fails_json) return { output: tool.fails_json, failed: true };
  if (tool.fails !== undefined) return { output: textOf(tool.fails), failed: true };
  if (typeof tool.returns_json === 'string')
    return { output: parseExact(tool.returns_json) as ToolResult['output'] };
  return { output: tool.returns_json ?? textOf(tool.returns ?? `${name} returned ${JSON.stringify(given)}`) };
}

export function hookAnswerOf(scripted: ScriptedHookAnswer): {
  readonly decision: string;
  readonly [field: string]: unknown;
} {
  if (scripted === 'garbage') return { decision: 'carry on' };
  if (typeof scripted === 'string') return { decision: scripted };
  const { block, note, rewrite } = scripted;
  if (block !== undefined) return { decision: 'block', reason: textOf(block) };
  return { decision: 'proceed', note: note === undefined ? undefined : textOf(note), arguments: rewrite };
}

export function playHost({ plan, runtime, matcher, viewDisk, observe, cancelAt }: RunContext): Handler {
  const { tools = {}, approver = {}, approver_takes_ms, hooks = [] } = plan.given;
  const watchesOverlap = JSON.stringify(plan.then).includes('"most_at_once"');
  const uses = new Map<string, number>();
  let heldCalls: (() => void)[] | undefined = [];

  function nextOf<Answer>(key: string, answers: readonly Answer[]): Answer | undefined {
    const used = uses.get(key) ?? 0;
    uses.set(key, used + 1);
    return answers[used] ?? answers.at(-1);
  }

  /** Holds each call until `count` are open at once, and then answers the newest first. */
  async function holdUntilOpen(count: number): Promise<void> {
    const held = heldCalls;
    if (!held) return;
    const released = new Promise<void>((resolve) => held.unshift(resolve));
    if (held.length === count) {
      // A further call, which should have waited, arrives before the ping is answered.
      await runtime.ping();
      heldCalls = undefined;
      for (const release of held) release();
    }
    await released;
  }

  async function runTool(params: ToolCallParams): Promise<ToolResult> {
    const call = matcher.claim('ran', params);
    const tool = Object.hasOwn(tools, params.name) ? tools[params.name] : undefined;
    observe({ kind: 'tool-call', call, params });
    await (cancelAt('tool', params.name)?.() ?? (watchesOverlap ? runtime.ping() : nextTurn()));
    if (tool?.breaks === 'hang') await never();
    if (tool?.waits_for) await holdUntilOpen(tool.waits_for);
    const result = resultOf(tool, params);
    if (call) call.returned = result;
    observe({ kind: 'tool-result', call, params, result });
    if (tool?.breaks) throw new Error(String(result.output));
    return result;
  }

  async function approve(params: ApprovalParams): Promise<object> {
    const call = matcher.claim('asked', params);
    const answers = Object.hasOwn(approver, params.name) ? [approver[params.name] ?? []].flat() : [];
    const scripted = nextOf(`approver ${params.name}`, answers) ?? 'deny';
    observe({ kind: 'approval-request', call, params, disk: viewDisk() });
    await (cancelAt('approval', params.name)?.() ?? nextTurn());
    if (scripted === 'hang') return never();
    if (approver_takes_ms) await sleep(approver_takes_ms);
    const decision = typeof scripted === 'string' ? scripted : 'deny';
    const reason = typeof scripted === 'string' ? undefined : scripted.deny;
    if (decision !== 'allow' && decision !== 'defer') matcher.mark(call, 'refused');
    observe({
      kind: 'approval-answer',
      call,
      decision: decision === 'error' || decision === 'garbage' ? 'failed' : decision,
      reason,
    });
    if (decision === 'error') throw new Error('The approver could not be reached.');
    if (decision === 'garbage') return { decision: 'ok', approved: true };
    return { decision, reason };
  }

  async function callHook(params: HookParams): Promise<object> {
    const call = params.call && matcher.claim(params.hook, params.call);
    const hook = hooks.find((_, index) => hookName(index) === params.hook);
    const answer = hookAnswerOf(nextOf(params.hook, hook?.answers ?? []) ?? 'proceed');
    observe({ kind: 'hook-call', call, params });
    await (cancelAt('hook', params.point)?.() ?? nextTurn());
    const fits = Buffer.byteLength(JSON.stringify(answer)) <= MAX_HOOK_ANSWER_BYTES;
    const decision =
      fits && (answer.decision === 'proceed' || answer.decision === 'block') ? answer.decision : 'failed';
    if (decision !== 'proceed' && params.point === 'before-call') matcher.mark(call, 'refused');
    observe({ kind: 'hook-answer', call, params, decision });
    if (answer.decision === 'error') throw new Error('The hook crashed.');
    return answer.decision === 'hang' ? never() : answer;
  }

  function onEvent(event: { readonly kind: string; readonly event?: { readonly kind?: unknown } }): void {
    const shape = eventShapes.get(event.kind);
    const wrapsUnknown = event.kind === 'delegated' && !eventShapes.has(event.event?.kind);
    if (shape && !wrapsUnknown)
      observe({ kind: 'event', event: received(shape, event, `its "${event.kind}" event`) as RunEvent });
  }

  return (method, params) => {
    const what = `its "${method}" message`;
    if (method === 'event') return onEvent(received('EventParams', params, what).event);
    if (method === 'tool/call') return runTool(received('ToolCallParams', params, what));
    if (method === 'approval/request') return approve(received('ApprovalParams', params, what));
    if (method === 'hook/call') return callHook(received('HookParams', params, what));
    throw methodNotFound(method);
  };
}
