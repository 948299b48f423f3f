// How each wire writes a conversation, and what tells it from the others.
import type { CallItem, ResultItem, WireName } from '../../../schemas/generated/index.js';
import { type JsonObject, objectsIn } from '../../model/kit/inspection.js';
import { WIRES } from '../../model/wires/index.js';

interface WireForm {
  /** The key of a body that holds the conversation. */
  readonly key: string;
  /** What else a body must have. */
  readonly required: JsonObject;
  /** Keys, and values of `type` and `role`, that are typical of it. They are sought down to a message's blocks. */
  readonly clues: RegExp;
  /** The names of the provider's own models. */
  readonly models: RegExp;
  isFromModel(message: JsonObject): boolean;
  prompt(text: string): JsonObject;
  /** The messages of one reply. */
  reply(texts: readonly string[], calls: readonly CallItem[]): JsonObject[];
  result(result: ResultItem, toolName: string): JsonObject;
}

const model = 'unnamed';
const prompt = (content: string): JsonObject => ({ role: 'user', content });
const isAssistant = ({ role }: JsonObject): boolean => role === 'assistant';

export const wireForms: Readonly<Record<WireName, WireForm>> = {
  'openai-chat': {
    key: 'messages',
    required: { model },
    clues:
      /^(tool_calls|tool_call_id|max_completion_tokens|response_format|stream_options|(role|type)=(tool|developer|system|function|image_url))$/,
    models: /^(gpt|o\d)/,
    isFromModel: isAssistant,
    prompt,
    reply: (texts, calls) => [
      {
        role: 'assistant',
        content: texts.join('\n'),
        ...(calls.length > 0 && {
          tool_calls: calls.map(({ call_id: id, name, arguments: text }) => ({
            id,
            type: 'function',
            function: { name, arguments: text },
          })),
        }),
      },
    ],
    result: ({ call_id, text }) => ({ role: 'tool', tool_call_id: call_id, content: text }),
  },
  'anthropic-messages': {
    key: 'messages',
    required: { model, max_tokens: 1_000_000 },
    clues:
      /^(system|input_schema|stop_sequences|anthropic_version|source|type=(\w*tool_use|\w*tool_result|\w*thinking))$/,
    models: /^claude/,
    isFromModel: isAssistant,
    prompt,
    reply: (texts, calls) => [
      {
        role: 'assistant',
        content: [
          ...texts.map((text) => ({ type: 'text', text })),
          ...calls.map(({ call_id: id, name }) => ({ type: 'tool_use', id, name, input: {} })),
        ],
      },
    ],
    result: ({ call_id, text, failed }) => ({
      role: 'user',
      content: [{ type: 'tool_result', tool_use_id: call_id, content: text, is_error: failed }],
    }),
  },
  'openai-responses': {
    key: 'input',
    required: { model },
    clues: /^(call_id|previous_response_id|type=(reasoning|item_reference|input_\w+|output_text))$/,
    models: /^(gpt|o\d)/,
    isFromModel: (item) => isAssistant(item) || /^reasoning$|_call$/.test(String(item.type)),
    prompt,
    reply: (texts, calls) => [
      ...texts.map((content) => ({ role: 'assistant', content })),
      ...calls.map(({ kind: _kind, ...call }) => ({ type: 'function_call', ...call })),
    ],
    result: ({ call_id, text }) => ({ type: 'function_call_output', call_id, output: text }),
  },
  gemini: {
    key: 'contents',
    required: {},
    clues: /^(parts|role=model)$/,
    models: /^gemini/,
    isFromModel: ({ role }) => role === 'model',
    prompt: (text) => ({ role: 'user', parts: [{ text }] }),
    reply: (texts, calls) => [
      {
        role: 'model',
        parts: [
          ...texts.map((text) => ({ text })),
          ...calls.map(({ name }) => ({
            functionCall: { name, args: {} },
            thoughtSignature: 'skip_thought_signature_validator',
          })),
        ],
      },
    ],
    result: ({ text }, name) => ({
      role: 'user',
      parts: [{ functionResponse: { name, response: { text } } }],
    }),
  },
};

/** The keys of an object, with the values of `type` and `role`. */
const cluesIn = (holder: JsonObject): string[] => [
  ...Object.keys(holder),
  ...['type', 'role'].flatMap((key) => (typeof holder[key] === 'string' ? `${key}=${holder[key]}` : [])),
];

/** The wires that fit best. `body` is what surrounds the messages, if anything does. */
export function likelyWires(messages: unknown, body: JsonObject = {}): WireName[] {
  const listed = objectsIn(messages);
  const holders = [
    body,
    ...objectsIn(body.tools),
    ...listed,
    ...listed.flatMap(({ content }) => objectsIn(content)),
  ];
  const clues = [...new Set(holders.flatMap(cluesIn))];
  const keyed = WIRES.filter((wire) => wireForms[wire].key in body);
  const scored = (keyed.length > 0 ? keyed : WIRES).map((wire) => {
    const form = wireForms[wire];
    const isOwnModel = typeof body.model === 'string' && form.models.test(body.model);
    const hasRequiredKeys = 'model' in body && Object.keys(form.required).every((key) => key in body);
    const found = clues.filter((clue) => form.clues.test(clue)).length;
    // Gateways serve one vendor's models on another's wire, so a name counts for less than a clue.
    return { wire, score: 4 * found + 2 * Number(isOwnModel) + Number(hasRequiredKeys) };
  });
  const best = Math.max(...scored.map(({ score }) => score));
  const fitting = scored.filter(({ score }) => score === best).map(({ wire }) => wire);
  // Every Gemini message has `parts`, so a tie with another wire means that it is not Gemini.
  return fitting.length > 1 ? fitting.filter((wire) => wire !== 'gemini') : fitting;
}
