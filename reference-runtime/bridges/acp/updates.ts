// Progress as session updates, and approvals as permission requests.
import { resolve } from 'node:path';
import type {
  AgentContext,
  PermissionOption,
  SessionUpdate,
  ToolCall,
  ToolCallContent,
  ToolKind,
} from '@agentclientprotocol/sdk';
import { isRecord } from '../../../schemas/canonical.js';
import { callTitle } from '../../cli/terminal/wording.js';
import type { Conversation, Watcher } from '../conversation.js';
import { type Call, type Progress, replay } from '../progress.js';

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

const OPTIONS: PermissionOption[] = [
  { optionId: 'allow', name: 'Allow', kind: 'allow_once' },
  { optionId: 'deny', name: 'Deny', kind: 'reject_once' },
];

/** Clients draw content as Markdown, which a file's text or a diff is not. */
function verbatim(text: string, language = ''): ToolCallContent[] {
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

function updateOf(progress: Progress, workspace: string): SessionUpdate | undefined {
  switch (progress.kind) {
    case 'prompt':
    case 'text':
    case 'reasoning':
      return { sessionUpdate: CHUNKS[progress.kind], content: { type: 'text', text: progress.text } };
    case 'retry':
      // A chunk cannot be taken back.
      return updateOf(
        { kind: 'reasoning', text: `\n[The response starts again: ${progress.reason}]\n` },
        workspace,
      );
    case 'call-requested':
      return { sessionUpdate: 'tool_call', ...toolCallOf(progress.call, workspace) };
    case 'call-running':
      return { sessionUpdate: 'tool_call_update', toolCallId: progress.call.id, status: 'in_progress' };
    case 'call-ended':
      return {
        sessionUpdate: 'tool_call_update',
        toolCallId: progress.call.id,
        status: progress.status === 'completed' ? 'completed' : 'failed',
        ...(progress.text && { content: verbatim(progress.text) }),
      };
    default:
      return undefined;
  }
}

export function watcherFor({ id: sessionId, agent }: Conversation, client: AgentContext): Watcher {
  return {
    tell(progress) {
      const update = updateOf(progress, agent.workspace);
      // It fails only when the client has gone, which ends the prompt anyway.
      if (update) client.notify('session/update', { sessionId, update }).catch(() => {});
    },
    async approve(call, { preview }) {
      const shown = await preview?.();
      const toolCall = {
        ...toolCallOf(call, agent.workspace),
        ...(shown && { content: verbatim(shown, 'diff') }),
      };
      const { outcome } = await client.request('session/request_permission', {
        sessionId,
        toolCall,
        options: OPTIONS,
      });
      if (outcome.outcome === 'cancelled') return 'cancel';
      return { decision: outcome.optionId === 'allow' ? 'allow' : 'deny' };
    },
  };
}

export function replayTo(client: AgentContext, conversation: Conversation): void {
  const watcher = watcherFor(conversation, client);
  for (const said of replay(conversation.agent.conversation)) {
    if (said.kind === 'call-ended') watcher.tell({ kind: 'call-requested', call: said.call });
    watcher.tell(said);
  }
}
