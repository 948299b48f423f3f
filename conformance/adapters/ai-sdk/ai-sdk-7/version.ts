// What version 7 adds: a function that decides about each call, and steering.
import { experimental_createSteering, type ModelMessage, type ToolApprovalStatus } from 'ai';
import type { HookCall } from 'harness-spec/adapter';
import { askHook, needsApproval } from '../../library.js';
import type { Version } from '../run.js';

export const version7: Version = (params, host) => {
  const steering = experimental_createSteering();
  let hasEnded = false;
  host.onSteer((input) => {
    // The library cannot deliver a message once its call has ended, as it has during an approval.
    if (!hasEnded) void steering.steer(input);
    return !hasEnded;
  });

  /** It takes one function for hooks and approvals, so their order is the caller's. */
  async function statusOf(call: HookCall): Promise<ToolApprovalStatus> {
    for (const hook of params.hooks ?? []) {
      const { decision, reason } = await askHook(host, hook, call);
      if (decision === 'block') return { type: 'denied', reason };
    }
    const isGated = params.tools?.some((tool) => tool.name === call.name && needsApproval(tool, params));
    return isGated ? 'user-approval' : 'not-applicable';
  }

  /** What the latest step was sent. It has the results of approved calls and the steering messages, which no step lists. */
  let latest: { readonly step: number; readonly messages: readonly ModelMessage[] } | undefined;
  return {
    settings: {
      experimental_steering: steering,
      toolApproval: ({ toolCall: { toolCallId, toolName, input } }) =>
        statusOf({ call_id: toolCallId, name: toolName, arguments: input as HookCall['arguments'] }),
      prepareStep({ stepNumber, messages }) {
        latest = { step: stepNumber, messages };
        return undefined;
      },
    },
    messagesAfter(sent, steps) {
      hasEnded = true;
      return latest ? [...latest.messages, ...(steps[latest.step]?.response.messages ?? [])] : sent;
    },
  };
};
