// Reads a Chat Completions request, and notes what the provider would refuse.

import type { HistoryEntry, OfferedTool } from '../../kit/exchange.js';
import { fieldsOf, type Inspection, type JsonObject, parseOr } from '../../kit/inspection.js';
import {
  boundedString,
  checkNameCharacters,
  checkTemperature,
  readFunction,
  readOutputSchema,
  readTexts,
} from '../../kit/openai-platform.js';
import { openaiRules } from '../../kit/openai-rules.js';
import type { Prompt } from '../../kit/provider-wire.js';
import { readAttachments } from './attachments.js';
import { rules } from './catalogue.js';

const MAX_CALL_ID_LENGTH = 64;
const MAX_TOOLS = 128;
const MAX_TOOL_NAME_LENGTH = 64;

export function readChatRequest(body: JsonObject, inspection: Inspection): Prompt {
  const model = inspection.string(body.model, 'model');
  const messages = nonEmptyObjects(inspection, body.messages, 'messages');
  const instructions: string[] = [];
  const history: HistoryEntry[] = [];
  messages.forEach((message, index) => {
    const path = `messages[${index}]`;
    const { role } = message;
    const mayLackContent =
      role === 'function' || (role === 'assistant' && (message.tool_calls || message.refusal));
    const texts = readTexts(
      inspection,
      mayLackContent ? (message.content ?? []) : message.content,
      `${path}.content`,
    );
    if (role === 'system' || role === 'developer') instructions.push(texts.join('\n\n'));
    else if (role === 'tool') {
      const id = inspection.string(message.tool_call_id, `${path}.tool_call_id`, 'WIRE-2');
      history.push({ kind: 'result', id, text: texts.join('\n') });
    } else if (role === 'user' || role === 'assistant') {
      if (typeof message.refusal === 'string') texts.push(message.refusal);
      for (const text of texts) if (text || role === 'user') history.push({ kind: role, text });
      if (message.tool_calls == null) return;
      nonEmptyObjects(inspection, message.tool_calls, `${path}.tool_calls`).forEach((call, at) => {
        history.push(readCall(inspection, call, `${path}.tool_calls[${at}]`));
      });
    } else if (role !== 'function') {
      inspection.wrongType(role, `${path}.role`, "'system', 'developer', 'user', 'assistant' or 'tool'");
    }
  });
  checkPairs(inspection, messages);
  checkTemperature(inspection, body.temperature);

  const forced = fieldsOf(fieldsOf(body.tool_choice).function).name;
  const format = fieldsOf(fieldsOf(body.response_format).json_schema);
  return {
    model,
    instructions: instructions.join('\n\n'),
    history,
    attachments: readAttachments(inspection, messages),
    tools: readTools(inspection, body.tools),
    forcedTool: typeof forced === 'string' ? forced : undefined,
    ...(body.tool_choice === 'required' && { requiredTools: [] }),
    outputSchema: readOutputSchema(inspection, format, 'response_format'),
    maxOutputTokens:
      inspection.count(body.max_completion_tokens, 'max_completion_tokens', 1) ??
      inspection.count(body.max_tokens, 'max_tokens', 1),
  };
}

function nonEmptyObjects(inspection: Inspection, value: unknown, param: string): readonly JsonObject[] {
  if (Array.isArray(value) && value.length === 0) {
    const message = `Invalid '${param}': empty array. Expected an array with minimum length 1, but got an empty array instead.`;
    inspection.refuse(rules.emptyList, param, message, { code: 'empty_array' });
  }
  return inspection.objects(value, param);
}

function readCall(inspection: Inspection, call: JsonObject, path: string): HistoryEntry {
  const id = boundedString(inspection, call.id, `${path}.id`, MAX_CALL_ID_LENGTH, rules.idLength);
  const [kind, field] = call.type === 'custom' ? ['custom', 'input'] : ['function', 'arguments'];
  const target = inspection.object(call[kind], `${path}.${kind}`);
  const name = inspection.string(target.name, `${path}.${kind}.name`);
  checkNameCharacters(inspection, name, `${path}.${kind}.name`, openaiRules.callNameCharacters);
  const text = inspection.string(target[field], `${path}.${kind}.${field}`, 'WIRE-4');
  return { kind: 'call', id, name, arguments: parseOr(text, text) };
}

/** The messages right after an assistant's calls are their results. An id may come again in a later turn. */
function checkPairs(inspection: Inspection, messages: readonly JsonObject[]): void {
  const calls = new Map<unknown, { answered: boolean; repeated: boolean }>();
  let caller = '';
  const closeRound = () => {
    const unanswered = [...calls].filter(([id, call]) => typeof id === 'string' && !call.answered);
    calls.clear();
    if (unanswered.length === 0) return;
    inspection.refuse(
      rules.callWithoutResult,
      caller,
      `An assistant message with 'tool_calls' must be followed by tool messages responding to each 'tool_call_id'. The following tool_call_ids did not have response messages: ${unanswered.map(([id]) => id).join(', ')}`,
    );
  };
  messages.forEach(({ role, tool_calls, tool_call_id: id }, index) => {
    const param = `messages[${index}]`;
    if (role !== 'tool') {
      closeRound();
      caller = param;
      for (const call of Array.isArray(tool_calls) ? tool_calls.map(fieldsOf) : []) {
        calls.set(call.id, { answered: false, repeated: calls.has(call.id) });
      }
    } else if (typeof id === 'string') {
      const call = calls.get(id);
      if (!call) {
        const message = `Invalid parameter: messages with role 'tool' must be a response to a preceding message with 'tool_calls'. '${id}' of ${param} is not.`;
        inspection.refuse(rules.resultWithoutCall, param, message);
        return;
      }
      if (call.answered) {
        const message = `Invalid parameter: Duplicate value for 'tool_call_id' of '${id}', in ${param}.`;
        inspection.refuse(call.repeated ? rules.repeatedCallId : rules.secondResult, param, message);
      }
      call.answered = true;
    }
  });
  closeRound();
}

function readTools(inspection: Inspection, tools: unknown): OfferedTool[] {
  if (Array.isArray(tools) && tools.length > MAX_TOOLS) {
    const message = `Invalid 'tools': array too long. Expected an array with maximum length ${MAX_TOOLS}, but got an array with length ${tools.length} instead.`;
    inspection.refuse(rules.toolCount, 'tools', message, { code: 'array_above_max_length' });
  }
  return inspection.objects(tools ?? [], 'tools', 'WIRE-6').map((tool, index) => {
    const kind = tool.type === 'custom' ? 'custom' : 'function';
    const path = `tools[${index}].${kind}`;
    return readFunction(
      inspection,
      inspection.object(tool[kind], path, 'WIRE-6'),
      path,
      MAX_TOOL_NAME_LENGTH,
    );
  });
}
