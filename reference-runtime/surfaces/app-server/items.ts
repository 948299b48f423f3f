// Messages and calls as the protocol's items. Fields that may be left out are null, which clients insist on.
import { randomUUID } from 'node:crypto';
import { resolve } from 'node:path';
import { createPatch } from 'diff';
import type { Item } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { type Call, type CallEnding, replay } from '../bridge/progress.js';
import { callTitle } from '../terminal/wording.js';

export interface ThreadItem {
  readonly type: string;
  readonly id: string;
  readonly [field: string]: unknown;
}

/** What decides how a call is shown. */
export interface CallDisplay {
  readonly workspace: string;
  readonly clientTools: ReadonlySet<string>;
}

export function messageItem(
  kind: 'prompt' | 'text' | 'reasoning',
  text: string,
  id: string = randomUUID(),
): ThreadItem {
  if (kind === 'prompt')
    return { type: 'userMessage', id, content: [{ type: 'text', text, text_elements: [] }] };
  if (kind === 'text') return { type: 'agentMessage', id, text, phase: null };
  return { type: 'reasoning', id, summary: text ? [text] : [], content: [] };
}

/** Only a call that is asked about has a preview. Without one, the change is told from the arguments. */
function changeOf({ name, arguments: input }: Call, workspace: string, preview?: string): object | undefined {
  if (!['file_write', 'file_edit'].includes(name) || !isRecord(input) || typeof input.path !== 'string')
    return undefined;
  const path = resolve(workspace, input.path);
  if (name === 'file_write' && (preview === undefined || preview.startsWith('--- /dev/null')))
    return { path, kind: { type: 'add' }, diff: String(input.text ?? '') };
  const diff =
    preview ?? createPatch(input.path, `${input.old}\n`, `${input.new}\n`, '', '', { maxEditLength: 1000 });
  return { path, kind: { type: 'update', move_path: null }, diff: diff ?? '' };
}

/** The protocol approves only file changes and commands, so every other call of ours is shown as a command. */
export function callItem(call: Call, { workspace, clientTools }: CallDisplay, preview?: string): ThreadItem {
  const inProgress = { id: call.id, status: 'inProgress' };
  if (clientTools.has(call.name))
    return { type: 'dynamicToolCall', ...inProgress, tool: call.name, arguments: call.arguments };
  const change = changeOf(call, workspace, preview);
  if (change) return { type: 'fileChange', ...inProgress, changes: [change] };
  return {
    type: 'commandExecution',
    ...inProgress,
    command: callTitle(call.name, call.arguments),
    cwd: workspace,
    commandActions: [],
    processId: null,
    aggregatedOutput: null,
    exitCode: null,
    durationMs: null,
  };
}

export function endedItem(item: ThreadItem, { status, text }: CallEnding): ThreadItem {
  if (item.type === 'fileChange') return { ...item, status };
  if (item.type === 'commandExecution') return { ...item, status, aggregatedOutput: text ?? null };
  const success = status === 'completed';
  const contentItems = text === undefined ? null : [{ type: 'inputText', text }];
  return { ...item, status: success ? status : 'failed', success, contentItems };
}

/** A session does not record how a prompt ended, so each past turn reads as completed. */
export function pastTurns(conversation: readonly Item[], display: CallDisplay): object[] {
  const turns: ThreadItem[][] = [];
  for (const entry of replay(conversation)) {
    if (entry.kind === 'prompt') turns.push([]);
    const item =
      entry.kind === 'call-ended'
        ? endedItem(callItem(entry.call, display), entry)
        : messageItem(entry.kind, entry.text);
    turns.at(-1)?.push(item);
  }
  return turns.map((items) => ({ id: randomUUID(), items, status: 'completed', error: null }));
}
