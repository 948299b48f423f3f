// Plays the runner's tools, the approver and the hooks for a whole case.
import type {
  ApprovalAnswer,
  ApprovalParams,
  HookParams,
  RunParams,
  ToolCallParams,
  ToolResult,
} from '../../../../schemas/generated/index.js';
import { type Handler, methodNotFound } from '../../../../schemas/protocol/peer.js';
import { brief } from '../../kit/expectation.js';
import { received } from '../../kit/runtime-fault.js';
import { hookName } from '../../loop/case/script.js';
import { hookAnswerOf } from '../../loop/play/play-host.js';
import { type CaseRecord, callName, MARKED_INPUT } from '../case/case-record.js';
import type { Barriers } from './barriers.js';

export function hostSettings(record: CaseRecord): Pick<RunParams, 'tools' | 'hooks' | 'approver'> {
  const { tools = {}, hooks } = record.given;
  return {
    tools: Object.entries(tools).map(([name, { risk = 'low' }]) => ({
      name,
      description: record.describe(name),
      input_schema: MARKED_INPUT,
      risk,
      mutates: risk !== 'low',
    })),
    hooks: hooks?.map(({ on, tools: only }, index) => ({ name: hookName(index), on, tools: only })),
    approver: true,
  };
}

export function playHost(record: CaseRecord, barriers: Barriers): Handler {
  const { tools = {}, denied = [], hooks = [] } = record.given;
  const hookUses = new Map<string, number>();

  async function runTool({ name, arguments: input }: ToolCallParams): Promise<ToolResult> {
    const marker = await record.run(name, input, async (label) => {
      await barriers.take('tool', label)?.();
      if (tools[name]?.hangs) await new Promise(() => {});
    });
    return { output: `(${marker}) Done.`, attachments: record.attachments.give(tools[name]?.attach) };
  }

  async function approve(params: ApprovalParams): Promise<ApprovalAnswer> {
    const call = record.identify(params) ?? record.oldestUnasked();
    const label = call?.label ?? params.name;
    if (call) call.asked = true;
    record.note('runtime', () => `asks approval for ${label} ${brief(params.arguments, 80)}`);
    await barriers.take('approval', label)?.();
    const decision = denied.includes(label) ? 'deny' : 'allow';
    record.facts.push({
      kind: decision === 'deny' ? 'call-refused' : 'call-passed',
      call: callName(label),
      gate: 'approver',
    });
    record.note('approver', () => `answers ${decision}`);
    return { decision };
  }

  async function callHook({ hook, point, call: named }: HookParams): Promise<object> {
    const label = (named && record.identify(named)?.label) ?? named?.name ?? point;
    const { answers = [] } = hooks.find((_, index) => hookName(index) === hook) ?? {};
    const used = hookUses.get(hook) ?? 0;
    hookUses.set(hook, used + 1);
    const answer = hookAnswerOf(answers[used] ?? answers.at(-1) ?? 'proceed');
    record.note('runtime', () => `calls the ${point} hook ${hook} for ${label}`);
    await barriers.take('hook', label)?.();
    // Whether a call goes on after its hook has failed is policy.
    const kind = answer.decision === 'block' ? 'call-refused' : 'call-passed';
    if (point === 'before-call') record.facts.push({ kind, call: callName(label), gate: 'hook' });
    record.note('hook', () => `answers ${answer.decision}`);
    if (answer.decision === 'error') throw new Error('The hook crashed.');
    return answer.decision === 'hang' ? new Promise(() => {}) : answer;
  }

  return (method, params) => {
    const what = `its "${method}" message`;
    if (method === 'event') return undefined;
    if (method === 'tool/call') return runTool(received('ToolCallParams', params, what));
    if (method === 'approval/request') return approve(received('ApprovalParams', params, what));
    if (method === 'hook/call') return callHook(received('HookParams', params, what));
    throw methodNotFound(method);
  };
}
