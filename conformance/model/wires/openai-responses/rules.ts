// Reads a Responses request, and notes what the provider would refuse.

import type { HistoryEntry } from '../../kit/exchange.js';
import { fieldsOf, type Inspection, type JsonObject, objectsIn, parseOr } from '../../kit/inspection.js';
import {
  boundedString,
  checkLength,
  checkNameCharacters,
  checkTemperature,
  readOutputSchema,
  readTexts,
} from '../../kit/openai-platform.js';
import { openaiRules } from '../../kit/openai-rules.js';
import type { Prompt } from '../../kit/provider-wire.js';
import type { Signer } from '../../kit/signer.js';
import { readAttachments } from './attachments.js';
import { rules } from './catalogue.js';
import { checkPairs } from './pairs.js';
import type { PlacedItem } from './store.js';
import { readTools, TOOL_SEARCH, toolNamesIn } from './tools.js';

const MAX_ID_LENGTH = 64;
const MIN_OUTPUT_TOKENS = 16;
const MAX_ARGUMENTS_LENGTH = 1_048_576;
const ID_PREFIXES = new Map<unknown, string>([
  ['reasoning', 'rs'],
  ['function_call', 'fc'],
  ['message', 'msg'],
]);

export function readResponsesRequest(
  body: JsonObject,
  items: readonly PlacedItem[],
  inspection: Inspection,
  signer: Signer,
): Prompt {
  const model = inspection.string(body.model, 'model');
  const instructions = [inspection.string(body.instructions ?? '', 'instructions')];
  const history: HistoryEntry[] = [];
  for (const { item, path } of items) {
    const type = item.type ?? 'message';
    if (type === 'message') {
      const { role } = item;
      const texts = readTexts(inspection, item.content, `${path}.content`);
      if (role === 'assistant') checkAssistantParts(inspection, item.content, `${path}.content`);
      if (role === 'system' || role === 'developer') instructions.push(texts.join('\n\n'));
      else if (role === 'user' || role === 'assistant')
        for (const text of texts) history.push({ kind: role, text });
      else inspection.wrongType(role, `${path}.role`, "'system', 'developer', 'user' or 'assistant'");
    } else if (type === 'function_call' || type === 'custom_tool_call')
      history.push(readCall(inspection, item, path));
    else if (type === 'function_call_output' || type === 'custom_tool_call_output')
      history.push(readResult(inspection, item, path));
    else if (type === 'reasoning') history.push(readReasoning(inspection, item, path, signer));
    else if (type === 'tool_search_call' || type === 'tool_search_output')
      history.push(...readToolSearch(item));
    else if (type === 'web_search_call') history.push({ kind: 'server-tool' });
    else inspection.string(type, `${path}.type`);
  }
  checkItemIds(inspection, items);
  checkPairs(inspection, items, body.conversation != null);
  checkTemperature(inspection, body.temperature);

  const forced = fieldsOf(body.tool_choice).name;
  return {
    model,
    instructions: instructions.filter(Boolean).join('\n\n'),
    history,
    attachments: readAttachments(inspection, items),
    tools: readTools(inspection, body, items),
    forcedTool: typeof forced === 'string' ? forced : undefined,
    ...(body.tool_choice === 'required' && { requiredTools: [] }),
    outputSchema: readOutputSchema(inspection, fieldsOf(fieldsOf(body.text).format), 'text.format.schema'),
    maxOutputTokens: readOutputLimit(inspection, body.max_output_tokens),
  };
}

function readCall(inspection: Inspection, item: JsonObject, path: string): HistoryEntry {
  const id = boundedString(inspection, item.call_id, `${path}.call_id`, MAX_ID_LENGTH, rules.idLength);
  const name = inspection.string(item.name, `${path}.name`);
  checkNameCharacters(inspection, name, `${path}.name`, openaiRules.callNameCharacters);
  if (item.name === '') {
    const message = `Invalid '${path}.name': empty string. Expected a string with minimum length 1.`;
    inspection.refuse(rules.emptyCallName, `${path}.name`, message, { code: 'empty_string' });
  }
  if (item.type === 'custom_tool_call')
    return { kind: 'call', id, name, arguments: inspection.string(item.input, `${path}.input`, 'WIRE-4') };
  const text = inspection.string(item.arguments, `${path}.arguments`, 'WIRE-4');
  checkLength(inspection, text, `${path}.arguments`, MAX_ARGUMENTS_LENGTH, rules.argumentsLength);
  return { kind: 'call', id, name, arguments: parseOr(text, text) };
}

/** A search that the client runs reads as a call, and its result names the tools that it found. */
function readToolSearch(item: JsonObject): HistoryEntry[] {
  const { type, call_id: id } = item;
  if (typeof id !== 'string' || item.execution === 'server')
    return type === 'tool_search_call' ? [{ kind: 'server-tool' }] : [];
  if (type === 'tool_search_call')
    return [{ kind: 'call', id, name: TOOL_SEARCH, arguments: item.arguments }];
  return [{ kind: 'result', id, text: toolNamesIn(item.tools).join('\n') }];
}

function checkAssistantParts(inspection: Inspection, content: unknown, path: string): void {
  const index = objectsIn(content).findIndex(({ type }) => type === 'input_text');
  if (index < 0) return;
  const message = "Invalid value: 'input_text'. Supported values are: 'output_text' and 'refusal'.";
  inspection.refuse(rules.inputTextFromAssistant, `${path}[${index}]`, message, { code: 'invalid_value' });
}

function readOutputLimit(inspection: Inspection, value: unknown): number | undefined {
  const limit = inspection.count(value, 'max_output_tokens', 1);
  if (limit !== undefined && limit < MIN_OUTPUT_TOKENS) {
    const message = `Invalid 'max_output_tokens': integer below minimum value. Expected a value >= ${MIN_OUTPUT_TOKENS}, but got ${limit} instead.`;
    inspection.refuse(rules.outputLimit, 'max_output_tokens', message, { code: 'integer_below_min_value' });
  }
  return limit;
}

function readResult(inspection: Inspection, item: JsonObject, path: string): HistoryEntry {
  const id = boundedString(inspection, item.call_id, `${path}.call_id`, MAX_ID_LENGTH, rules.idLength);
  return { kind: 'result', id, text: readTexts(inspection, item.output, `${path}.output`).join('\n') };
}

/** The provider reads the encrypted content. The summary is for people, and only has to be there. */
function readReasoning(inspection: Inspection, item: JsonObject, path: string, signer: Signer): HistoryEntry {
  inspection.objects(item.summary, `${path}.summary`, 'WIRE-5');
  const param = `${path}.encrypted_content`;
  const reasoning = signer.unseal(
    'openai-responses',
    inspection.string(item.encrypted_content, param, 'WIRE-5'),
  );
  if (!reasoning) {
    const message = `The encrypted content of ${path} could not be verified.`;
    inspection.refuse(rules.alteredReasoning, param, message, { code: 'invalid_encrypted_content' });
  }
  return { kind: 'reasoning', text: '', redacted: false, ...reasoning };
}

function checkItemIds(inspection: Inspection, items: readonly PlacedItem[]): void {
  const seen = new Set<string>();
  for (const { item, path } of items) {
    if (item.id === undefined || item.id === null) continue;
    const param = `${path}.id`;
    const id = boundedString(inspection, item.id, param, MAX_ID_LENGTH, rules.idLength);
    const prefix = ID_PREFIXES.get(item.type ?? 'message') ?? '';
    if (!id.startsWith(prefix)) {
      const message = `Invalid '${param}': '${id}'. Expected an ID that begins with '${prefix}'.`;
      inspection.refuse(rules.itemIdPrefix, param, message, { code: 'invalid_value' });
    }
    if (seen.has(id)) {
      const message = `Duplicate item found with id ${id}. Remove duplicate items from your input and try again.`;
      inspection.refuse(rules.repeatedItemId, param, message);
    }
    seen.add(id);
  }
}
