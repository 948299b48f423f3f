// The transcripts of other people's agents. Both hold messages in their provider's own form.
import { fieldsOf } from '../../model/kit/inspection.js';
import type { Entry, SavedConversation, SavedMessage } from './saved.js';

const AS_SAVED_NOTE =
  'This is the conversation as it was saved. The agent may mend some faults when it resumes.';

const holdsResult = ({ value }: Entry): boolean =>
  [fieldsOf(value.message).content].flat().some((block) => fieldsOf(block).type === 'tool_result');
const replyIdOf = ({ value }: Entry): unknown => fieldsOf(value.message).id;

/** The entries form a tree, since a user can rewind. The branch that was written last is the live one. */
function liveBranch(entries: readonly Entry[], last: Entry): Set<Entry> {
  const byId = new Map<unknown, Entry>(
    entries.flatMap((entry) => (entry.value.uuid ? [[entry.value.uuid, entry]] : [])),
  );
  const branch = new Set([last]);
  for (const { value } of branch) {
    const parent = byId.get(value.parentUuid);
    if (parent) branch.add(parent);
  }
  return branch;
}

/** Each block of a reply is an entry, and a result's parent is its own call, so some results are off the live branch. */
export function claudeCodeTranscript(entries: readonly Entry[]): SavedConversation | undefined {
  const messageEntries = entries.filter(
    ({ value }) =>
      'parentUuid' in value && value.message && ['user', 'assistant'].includes(String(value.type)),
  );
  const last = messageEntries.findLast(({ value }) => !value.isSidechain) ?? messageEntries.at(-1);
  if (!last) return undefined;
  const branch = liveBranch(entries, last);
  const liveReplies = new Set([...branch].map(replyIdOf).filter(Boolean));
  const replyOfBlock = new Map<unknown, Entry[]>();
  const replies = new Map<unknown, Entry[]>();
  const groups: Entry[][] = [];
  for (const entry of messageEntries.filter(({ value }) => !value.isApiErrorMessage)) {
    const id = replyIdOf(entry);
    if (liveReplies.has(id)) {
      const reply = replies.get(id) ?? [];
      if (reply.push(entry) === 1) groups.push(reply);
      replies.set(id, reply);
      replyOfBlock.set(entry.value.uuid, reply);
    } else {
      const reply = holdsResult(entry) ? replyOfBlock.get(entry.value.parentUuid) : undefined;
      if (reply) replyOfBlock.set(entry.value.uuid, reply);
      if (reply) reply.push(entry);
      else if (branch.has(entry)) groups.push([entry]);
    }
  }
  const isResult = (entry: Entry): number => Number(holdsResult(entry));
  const messages = groups
    .flatMap((group) => group.sort((one, other) => isResult(one) - isResult(other)))
    .map((source) => ({ message: source.value.message, source, path: ['message'] }));
  return {
    format: 'a transcript of Claude Code',
    wire: 'anthropic-messages',
    messages,
    notes: [AS_SAVED_NOTE],
  };
}

export function codexTranscript(entries: readonly Entry[]): SavedConversation | undefined {
  if (!entries.some(({ value }) => value.type === 'response_item')) return undefined;
  let messages: SavedMessage[] = [];
  for (const source of entries) {
    const { type, payload } = source.value;
    if (type === 'response_item') messages.push({ message: payload, source, path: ['payload'] });
    if (type !== 'compacted') continue;
    const { replacement_history: kept } = fieldsOf(payload);
    messages = (Array.isArray(kept) ? kept : []).map((message, index) => ({
      message,
      source,
      path: ['payload', 'replacement_history', index],
    }));
  }
  return { format: 'a transcript of Codex', wire: 'openai-responses', messages, notes: [AS_SAVED_NOTE] };
}
