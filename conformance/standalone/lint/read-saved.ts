// Tells what a file holds: request bodies, or one conversation.
import type { WireName } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Path } from '../../../schemas/load/explain.js';
import { fieldsOf, isObject, type JsonObject } from '../../model/kit/inspection.js';
import { claudeCodeTranscript, codexTranscript } from './agent-transcripts.js';
import type { Located } from './json-file.js';
import { ownSession } from './own-session.js';
import type { Entry, SavedConversation } from './saved.js';
import { wireForms } from './wire-forms.js';

export interface SavedBody {
  readonly body: JsonObject;
  readonly source: Located;
  readonly path: Path;
}

const HISTORY_KEYS = [...new Set(Object.values(wireForms).map(({ key }) => key))];
const SETTINGS = ['model', 'max_tokens', 'stream', 'tools', 'system', 'contents', 'previous_response_id'];

export const messagesIn = (body: JsonObject): unknown => HISTORY_KEYS.map((key) => body[key]).find(Boolean);

const isMessage = (value: unknown): boolean =>
  isObject(value) &&
  ('role' in value ||
    'parts' in value ||
    wireForms['openai-responses'].clues.test(`type=${value.type}`) ||
    'call_id' in value);

const isBody = (value: unknown): value is JsonObject =>
  isObject(value) &&
  !isMessage(value) &&
  SETTINGS.some((key) => key in value) &&
  [...HISTORY_KEYS, 'previous_response_id'].some((key) => key in value);

/** Logs and the providers' batch files keep a body under a key. */
function bodyIn(source: Located): SavedBody[] {
  if (isBody(source.value)) return [{ body: source.value, source, path: [] }];
  return ['body', 'params', 'request'].flatMap((key) => {
    const body = fieldsOf(source.value)[key];
    return isBody(body) ? { body, source, path: [key] } : [];
  });
}

function messageList(values: readonly Located[]): SavedConversation | undefined {
  const format = 'a list of messages';
  if (values.some(({ value }) => isMessage(value)))
    return { format, messages: values.map((source) => ({ message: source.value, source, path: [] })) };
  const [source, second] = values;
  if (!source || second) return undefined;
  for (const path of [[], ...[...HISTORY_KEYS, 'history'].map((key) => [key])]) {
    const list = path.reduce((holder, key) => fieldsOf(holder)[key], source.value);
    if (Array.isArray(list) && list.some(isMessage))
      return {
        format,
        messages: list.map((message, index) => ({ message, source, path: [...path, index] })),
      };
  }
  return undefined;
}

export function readSaved(
  values: readonly Located[],
  file: string,
  wire?: WireName,
): SavedBody[] | SavedConversation {
  const bodies = values.flatMap(bodyIn);
  if (bodies.length > 0) return bodies;
  const entries = values.filter((each): each is Entry => isObject(each.value));
  const conversation =
    ownSession(entries, file, wire) ??
    claudeCodeTranscript(entries) ??
    codexTranscript(entries) ??
    messageList(values);
  if (conversation) return conversation;
  // With its wire named, any object is a body, and the rules say what it lacks.
  const [only] = entries;
  if (wire && only && values.length === 1) return [{ body: only.value, source: only, path: [] }];
  throw new InputError({
    code: 'unknown-format',
    file,
    cause: 'this is neither a request body nor a conversation in a known form',
    remedy:
      "Give a body, a list of messages in a wire's form, a session of `harness`, or a transcript of Claude Code or Codex. For a fixture, use `conformance validate`.",
  });
}
