// The rules of ACP that show only in the messages between client and agent. Each returns a message for each breach.
import { brief } from '../../chapters/kit/expectation.js';
import { fieldsOf, parseOr } from '../../model/kit/inspection.js';
import type { Line } from './agent-process.js';

type Rule = (transcript: readonly Line[]) => string[];

interface Message extends Line {
  readonly fields: Readonly<Record<string, unknown>>;
  /** Empty unless the message is a `session/update`. */
  readonly update: Readonly<Record<string, unknown>>;
}

const messagesIn = (transcript: readonly Line[]): Message[] =>
  transcript.map((line) => {
    const fields = fieldsOf(parseOr(line.text, undefined));
    return { ...line, fields, update: fieldsOf(fieldsOf(fields.params).update) };
  });

const isRequest = ({ from, fields }: Message, method: string): boolean =>
  from === 'client' && fields.method === method;

/** The messages before the first that matches, or all of them if none does. */
function until(messages: readonly Message[], isEnd: (message: Message) => boolean): readonly Message[] {
  const end = messages.findIndex(isEnd);
  return end < 0 ? messages : messages.slice(0, end);
}

/** ACP-4. The runner offers neither files nor a terminal. */
export function unofferedMethods(transcript: readonly Line[]): string[] {
  return messagesIn(transcript)
    .filter(({ from, fields }) => from === 'agent' && /^(fs|terminal)\//.test(String(fields.method)))
    .map(({ fields }) => `the agent called ${fields.method}, which the client had not offered`);
}

/** ACP-5. Only JSON-RPC messages may be printed on stdout. */
export function strayOutput(transcript: readonly Line[]): string[] {
  return messagesIn(transcript)
    .filter(({ text, fields }) => text.trim() !== '' && fields.jsonrpc !== '2.0')
    .slice(0, 1)
    .map(({ text }) => `the agent printed ${brief(text, 120)} on stdout`);
}

/** ACP-6, for a session that had a finished turn. */
export function missingReplay(transcript: readonly Line[]): string[] {
  const messages = messagesIn(transcript);
  const load = messages.find((message) => isRequest(message, 'session/load'));
  if (!load) return [];
  const isAnswer = ({ from, fields }: Message): boolean =>
    from === 'agent' && fields.id === load.fields.id && !fields.method;
  const replayed = until(messages.slice(messages.indexOf(load)), isAnswer).map(
    ({ update }) => update.sessionUpdate,
  );
  return ['user_message_chunk', 'agent_message_chunk']
    .filter((kind) => !replayed.includes(kind))
    .map((kind) => `the agent answered session/load without having sent any ${kind}`);
}

/** ACP-7, for a case in which every call fails. */
export function completedCalls(transcript: readonly Line[]): string[] {
  const updates = messagesIn(transcript)
    .map(({ update }) => update)
    .filter(({ toolCallId, status }) => toolCallId && status);
  const lastStatuses = new Map(updates.map(({ toolCallId, status }) => [toolCallId, status]));
  return [...lastStatuses.values()].includes('completed')
    ? ['the tool failed, and the agent reported its call as completed']
    : [];
}

/** ACP-8. Updates about the session as a whole, such as its title, may come at any time. */
export function updatesAfterCancel(transcript: readonly Line[]): string[] {
  const messages = messagesIn(transcript);
  const answer = messages.findIndex(({ fields }) => fieldsOf(fields.result).stopReason === 'cancelled');
  if (answer < 0) return [];
  return until(messages.slice(answer), (message) => isRequest(message, 'session/prompt'))
    .filter(({ update }) => /^(agent_\w+_chunk|tool_call)/.test(String(update.sessionUpdate)))
    .slice(0, 1)
    .map(({ update }) => `after it had answered "cancelled", the agent sent ${brief(update, 200)}`);
}

/** A rule is applied to the fixtures that cite its requirement, since some rely on what the fixture sets up. */
export const TRANSCRIPT_RULES: Readonly<Record<string, Rule>> = {
  'ACP-4': unofferedMethods,
  'ACP-5': strayOutput,
  'ACP-6': missingReplay,
  'ACP-7': completedCalls,
  'ACP-8': updatesAfterCancel,
};
