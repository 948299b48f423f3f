// Reads a Responses request, and notes what the provider would refuse.
import type { HistoryEntry, OfferedTool } from '../../kit/exchange.js';
import { fieldsOf, type Inspection, type JsonObject, parseOr } from '../../kit/inspection.js';
import {
  boundedString,
  checkLength,
  readFunction,
  readOutputSchema,
  readTexts,
} from '../../kit/openai-platform.js';
import type { Prompt } from '../../kit/provider-wire.js';
import type { Signer } from '../../kit/signer.js';
import type { PlacedItem } from './store.js';

const MAX_ID_LENGTH = 64;
const MAX_TOOL_NAME_LENGTH = 128;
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
      if (role === 'system' || role === 'developer') instructions.push(texts.join('\n\n'));
      else if (role === 'user' || role === 'assistant')
        for (const text of texts) history.push({ kind: role, text });
      else inspection.wrongType(role, `${path}.role`, "'system', 'developer', 'user' or 'assistant'");
    } else if (type === 'function_call') history.push(readCall(inspection, item, path));
    else if (type === 'function_call_output') history.push(readResult(inspection, item, path));
    else if (type === 'reasoning') history.push(readReasoning(inspection, item, path, signer));
    else if (type === 'web_search_call') history.push({ kind: 'server-tool' });
    else inspection.string(type, `${path}.type`);
  }
  checkItemIds(inspection, items);
  const searches = new Set(
    items.filter(({ item }) => item.type === 'tool_search_call').map(({ item }) => item.call_id),
  );
  // The items of a `conversation` come before the input, and only the provider has them.
  checkPairs(inspection, history, (id) => body.conversation != null || searches.has(id));

  const forced = fieldsOf(body.tool_choice).name;
  return {
    model,
    instructions: instructions.filter(Boolean).join('\n\n'),
    history,
    tools: readTools(inspection, body.tools ?? [], 'tools'),
    forcedTool: typeof forced === 'string' ? forced : undefined,
    outputSchema: readOutputSchema(inspection, fieldsOf(fieldsOf(body.text).format), 'text.format.schema'),
    maxOutputTokens: inspection.count(body.max_output_tokens, 'max_output_tokens', 1),
  };
}

function readCall(inspection: Inspection, item: JsonObject, path: string): HistoryEntry {
  const id = boundedString(inspection, item.call_id, `${path}.call_id`, MAX_ID_LENGTH, 'WIRE-3');
  const name = inspection.string(item.name, `${path}.name`);
  const text = inspection.string(item.arguments, `${path}.arguments`, 'WIRE-4');
  checkLength(inspection, text, `${path}.arguments`, MAX_ARGUMENTS_LENGTH, 'WIRE-4');
  return { kind: 'call', id, name, arguments: parseOr(text, text) };
}

function readResult(inspection: Inspection, item: JsonObject, path: string): HistoryEntry {
  const id = boundedString(inspection, item.call_id, `${path}.call_id`, MAX_ID_LENGTH, 'WIRE-3');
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
    inspection.refuse('WIRE-5', message, { code: 'invalid_encrypted_content', param });
  }
  return { kind: 'reasoning', text: '', redacted: false, ...reasoning };
}

function checkItemIds(inspection: Inspection, items: readonly PlacedItem[]): void {
  const seen = new Set<string>();
  for (const { item, path } of items) {
    if (item.id === undefined || item.id === null) continue;
    const param = `${path}.id`;
    const id = boundedString(inspection, item.id, param, MAX_ID_LENGTH, 'WIRE-3');
    const prefix = ID_PREFIXES.get(item.type ?? 'message') ?? '';
    if (!id.startsWith(prefix)) {
      const message = `Invalid '${param}': '${id}'. Expected an ID that begins with '${prefix}'.`;
      inspection.refuse('WIRE-3', message, { code: 'invalid_value', param });
    }
    if (seen.has(id)) {
      const message = `Duplicate item found with id ${id}. Remove duplicate items from your input and try again.`;
      inspection.refuse('WIRE-3', message, { param });
    }
    seen.add(id);
  }
}

/** A result need not be next to its call. Calls may share an id: only other vendors' servers are known to refuse that. */
function checkPairs(
  inspection: Inspection,
  history: readonly HistoryEntry[],
  isCalledElsewhere: (id: string) => boolean,
): void {
  const tallies = new Map<string, { call: number; result: number }>();
  for (const entry of history) {
    if (entry.kind !== 'call' && entry.kind !== 'result') continue;
    const tally = tallies.get(entry.id) ?? { call: 0, result: 0 };
    tally[entry.kind] += 1;
    tallies.set(entry.id, tally);
  }
  const detail = { param: 'input' };
  for (const [id, { call, result }] of tallies) {
    if (result === 0) inspection.refuse('WIRE-1', `No tool output found for function call ${id}.`, detail);
    else if (call === 0 && !isCalledElsewhere(id)) {
      inspection.refuse('WIRE-2', `No tool call found for function call output with call_id ${id}.`, detail);
    } else if (result > Math.max(call, 1)) {
      inspection.refuse('WIRE-2', `Duplicate tool output for call_id ${id}.`, detail);
    }
  }
}

function readTools(inspection: Inspection, tools: unknown, path: string): OfferedTool[] {
  return inspection.objects(tools, path, 'WIRE-6').flatMap((tool, index) => {
    const place = `${path}[${index}]`;
    const type = inspection.string(tool.type, `${place}.type`, 'WIRE-6');
    if (type === 'namespace' && path === 'tools') return readTools(inspection, tool.tools, `${place}.tools`);
    return type === 'function' || type === 'custom'
      ? [readFunction(inspection, tool, place, MAX_TOOL_NAME_LENGTH)]
      : [];
  });
}
