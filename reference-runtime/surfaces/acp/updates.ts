// Progress as session updates.
import { resolve } from 'node:path';
import type { SessionUpdate, ToolCall, ToolCallContent, ToolKind } from '@agentclientprotocol/sdk';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { Call, Progress } from '../bridge/progress.js';
import { callTitle } from '../terminal/wording.js';

const KINDS = new Map<string, ToolKind>([
  ['file_read', 'read'],
  ['dir_list', 'read'],
  ['search', 'search'],
  ['find', 'search'],
  ['file_write', 'edit'],
  ['file_edit', 'edit'],
  ['run', 'execute'],
  ['shell', 'execute'],
]);

const CHUNKS = {
  prompt: 'user_message_chunk',
  text: 'agent_message_chunk',
  reasoning: 'agent_thought_chunk',
} as const;

/** Clients draw content as Markdown, which a file's text or a diff is not. */
function codeBlock(text: string, language = ''): ToolCallContent[] {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = '`'.repeat(longest + 1);
  return [{ type: 'content', content: { type: 'text', text: `${fence}${language}\n${text}\n${fence}` } }];
}

function toolCallOf({ id, name, arguments: input }: Call, workspace: string): ToolCall {
  const kind = KINDS.get(name) ?? 'other';
  const path = kind !== 'other' && isRecord(input) ? input.path : undefined;
  return {
    toolCallId: id,
    title: callTitle(name, input),
    kind,
    status: 'pending',
    rawInput: input,
    ...(typeof path === 'string' && { locations: [{ path: resolve(workspace, path) }] }),
  };
}

/** Shown to the person, and no part of the answer. */
const asThought = (words: string): SessionUpdate => ({
  sessionUpdate: CHUNKS.reasoning,
  content: { type: 'text', text: `\n[${words}]\n` },
});

export function updateOf(
  progress: Progress,
  workspace: string,
  showsNotices: boolean,
): SessionUpdate | undefined {
  switch (progress.kind) {
    case 'prompt':
    case 'text':
    case 'reasoning':
      return { sessionUpdate: CHUNKS[progress.kind], content: { type: 'text', text: progress.text } };
    case 'retry':
      // A chunk cannot be taken back.
      return asThought(`The response starts again: ${progress.reason}`);
    case 'warning':
      return showsNotices
        ? { sessionUpdate: 'notice', severity: 'warning', title: progress.message }
        : asThought(`Warning: ${progress.message}`);
    case 'call-requested':
      return { sessionUpdate: 'tool_call', ...toolCallOf(progress.call, workspace) };
    case 'call-running':
      return { sessionUpdate: 'tool_call_update', toolCallId: progress.call.id, status: 'in_progress' };
    case 'call-ended':
      return {
        sessionUpdate: 'tool_call_update',
        toolCallId: progress.call.id,
        status: progress.status === 'completed' ? 'completed' : 'failed',
        ...(progress.text && { content: codeBlock(progress.text) }),
      };
    default:
      return undefined;
  }
}

/** With what the call would do, for the person who is asked about it. */
export function previewedCall(call: Call, workspace: string, preview: string | undefined): ToolCall {
  const shown = toolCallOf(call, workspace);
  return preview ? { ...shown, content: codeBlock(preview, shown.kind === 'edit' ? 'diff' : '') } : shown;
}
