// Reads a Messages request, and notes what the provider would refuse.

import type { OfferedTool } from '../../kit/exchange.js';
import { fieldsOf, type Inspection, type JsonObject, objectsIn } from '../../kit/inspection.js';
import type { Prompt } from '../../kit/provider-wire.js';
import type { Signer } from '../../kit/signer.js';
import { readAttachments } from './attachments.js';
import { placeBlocks, readBlock, readTexts } from './blocks.js';
import { rules } from './catalogue.js';
import type { MessagesMemory } from './memory.js';
import { checkPairs, checkServerTools, type Turn } from './turns.js';

const MAX_MESSAGES = 100_000;
const MAX_CACHE_MARKERS = 4;
const MIN_THINKING_BUDGET = 1024;

export function readMessagesRequest(
  body: JsonObject,
  inspection: Inspection,
  signer: Signer,
  memory: MessagesMemory,
): { prompt: Prompt; runningServerTools: string[]; context: string } {
  const model = inspection.string(body.model, 'model');
  if (body.max_tokens == null) inspection.wrongType(body.max_tokens, 'max_tokens', 'integer');
  const maxOutputTokens = inspection.count(body.max_tokens, 'max_tokens', 0);
  const instructions = readTexts(inspection, body.system, 'system');
  const turns = readTurns(inspection, body.messages, instructions);
  const history = turns.flatMap(({ role, blocks }) =>
    blocks.flatMap((placed) => {
      const reader = memory.isStored(placed.block) ? inspection.withoutRules() : inspection;
      return readBlock(reader, signer, role, placed) ?? [];
    }),
  );
  checkPairs(inspection, turns);
  const runningServerTools = checkServerTools(inspection, turns);
  memory.checkEnding(inspection, turns, runningServerTools.length > 0);

  const thinking = fieldsOf(body.thinking);
  if (thinking.type === 'enabled') checkBudget(inspection, thinking.budget_tokens, maxOutputTokens);
  memory.checkThinking(inspection, turns, thinking.type === 'enabled');
  checkCacheMarkers(inspection, body);

  const forced = fieldsOf(body.tool_choice).name;
  const prompt = {
    model,
    instructions: instructions.filter(Boolean).join('\n\n'),
    history,
    attachments: readAttachments(inspection, turns),
    tools: readTools(inspection, body.tools),
    forcedTool: typeof forced === 'string' ? forced : undefined,
    ...(fieldsOf(body.tool_choice).type === 'any' && { requiredTools: [] }),
    outputSchema: fieldsOf(fieldsOf(body.output_config).format ?? body.output_format).schema,
    maxOutputTokens,
  };
  return { prompt, runningServerTools, context: memory.checkBinding(inspection, prompt, turns) };
}

/** Merges neighbours of one role, and moves the text of system messages to `instructions`. */
function readTurns(inspection: Inspection, value: unknown, instructions: string[]): Turn[] {
  const messages = inspection.objects(value, 'messages');
  if (messages === value && messages.length === 0) {
    inspection.refuse(rules.messageCount, 'messages', 'messages: at least one message is required');
  }
  if (messages.length > MAX_MESSAGES) {
    inspection.refuse(
      rules.messageCount,
      'messages',
      `messages: List should have at most ${MAX_MESSAGES} items`,
    );
    return [];
  }
  const turns: Turn[] = [];
  messages.forEach(({ role, content }, index) => {
    const path = `messages.${index}`;
    if (role === 'system') {
      instructions.push(readTexts(inspection, content, `${path}.content`).join('\n\n'));
    } else if (role === 'user' || role === 'assistant') {
      const blocks = placeBlocks(inspection, content, `${path}.content`);
      if (blocks.length === 0 && (role === 'user' || index < messages.length - 1)) {
        const message = `${path}: all messages must have non-empty content except for the optional final assistant message`;
        inspection.refuse(rules.emptyMessage, path, message);
      }
      const last = turns.at(-1);
      if (last?.role === role) for (const block of blocks) last.blocks.push(block);
      else turns.push({ role, path, blocks });
    } else inspection.wrongType(role, `${path}.role`, "role ('user', 'assistant' or 'system')");
  });
  return turns;
}

function checkBudget(inspection: Inspection, value: unknown, maxTokens = Number.POSITIVE_INFINITY): void {
  const budget = inspection.count(value ?? 0, 'thinking.enabled.budget_tokens', MIN_THINKING_BUDGET);
  if (budget !== undefined && budget >= maxTokens) {
    inspection.refuse(
      rules.thinkingBudget,
      'thinking.budget_tokens',
      '`max_tokens` must be greater than `thinking.budget_tokens`.',
    );
  }
}

function checkCacheMarkers(inspection: Inspection, body: JsonObject): void {
  const contentOf = (holders: JsonObject[]) => holders.flatMap(({ content }) => objectsIn(content));
  const blocks = contentOf(objectsIn(body.messages));
  const holders = [
    body,
    ...objectsIn(body.system),
    ...objectsIn(body.tools),
    ...blocks,
    ...contentOf(blocks),
  ];
  const found = holders.filter((holder) => holder.cache_control).length;
  if (found > MAX_CACHE_MARKERS) {
    const message = `A maximum of ${MAX_CACHE_MARKERS} blocks with cache_control may be provided. Found ${found}.`;
    inspection.refuse(rules.cacheMarkers, '', message);
  }
}

function readTools(inspection: Inspection, tools: unknown): OfferedTool[] {
  const names = new Set<unknown>();
  return inspection.objects(tools ?? [], 'tools', 'WIRE-6').flatMap((tool, index) => {
    if (tool.name !== undefined && names.has(tool.name)) {
      inspection.refuse(
        rules.repeatedToolName,
        `tools.${index}.name`,
        `tools.${index}: Tool names must be unique.`,
      );
    }
    names.add(tool.name);
    // The provider's own tools have a dated type and no schema.
    if ((tool.type ?? 'custom') !== 'custom') return [];
    const path = `tools.${index}.custom`;
    const name = typeof tool.name === 'string' ? tool.name : '';
    if (!/^[\w-]{1,128}$/.test(name)) {
      inspection.refuse(
        rules.toolName,
        `${path}.name`,
        `${path}.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'`,
      );
    }
    const schema = inspection.object(tool.input_schema, `${path}.input_schema`, 'WIRE-6');
    if (schema.oneOf || schema.allOf || schema.anyOf) {
      const message = `${path}.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level`;
      inspection.refuse(rules.schemaRoot, `${path}.input_schema`, message);
    } else if (schema.type !== 'object') {
      inspection.refuse(
        rules.schemaRoot,
        `${path}.input_schema`,
        `${path}.input_schema.type: Input should be 'object'`,
      );
    }
    if (Object.keys(fieldsOf(schema.properties)).some((key) => !/^[\w.-]{1,64}$/.test(key))) {
      const place = `${path}.input_schema.properties`;
      inspection.refuse(
        rules.propertyKey,
        place,
        `${place}: Property keys should match pattern '^[a-zA-Z0-9_.-]{1,64}$'`,
      );
    }
    return [{ name, description: typeof tool.description === 'string' ? tool.description : '', schema }];
  });
}

/** In valid UTF-8 a lone surrogate can only be an escape. Pairs and escaped backslashes are stepped over. */
export function checkSurrogates(inspection: Inspection, text: string): void {
  for (const match of text.matchAll(/\\(?:\\|ud[89ab]..\\ud[c-f]..|(ud[89a-f]))/gi)) {
    if (!match[1]) continue;
    inspection.refuse(
      rules.loneSurrogate,
      '',
      `The request body is not valid JSON: no low surrogate in string: char ${match.index}`,
    );
    return;
  }
}
