// Reads the content blocks of a Messages request, and applies the rules that concern one block.

import type { HistoryEntry } from '../../kit/exchange.js';
import type { Inspection, JsonObject } from '../../kit/inspection.js';
import type { Signer } from '../../kit/signer.js';
import { rules } from './catalogue.js';
import { isServerCall, type PlacedBlock, type Turn } from './turns.js';

const MAX_CALL_NAME_LENGTH = 200;

/** A string stands for one text block, and an empty one for none. */
export function placeBlocks(inspection: Inspection, content: unknown, path: string): PlacedBlock[] {
  const blocks =
    typeof content === 'string' ? textBlocks(content) : inspection.objects(content, path, 'WIRE-4');
  return blocks.map((block, index) => ({ block, path: `${path}.${index}` }));
}

function textBlocks(text: string): JsonObject[] {
  return text ? [{ type: 'text', text }] : [];
}

/** For `system` and results, where the rule for text blocks does not reach a plain string. */
export function readTexts(inspection: Inspection, content: unknown, path: string): string[] {
  if (typeof content === 'string') return [content];
  return placeBlocks(inspection, content ?? [], path)
    .filter(({ block }) => block.type === 'text')
    .map((placed) => readText(inspection, placed));
}

function readText(inspection: Inspection, { block, path }: PlacedBlock): string {
  const text = inspection.string(block.text, `${path}.text`, 'WIRE-4');
  if (block.text === '')
    inspection.refuse(rules.blankText, path, `${path}: text content blocks must be non-empty`);
  else if (text && !/\S/.test(text)) {
    inspection.refuse(rules.blankText, path, `${path}: text content blocks must contain non-whitespace text`);
  }
  return text;
}

export function readBlock(
  inspection: Inspection,
  signer: Signer,
  role: Turn['role'],
  placed: PlacedBlock,
): HistoryEntry | undefined {
  const { block, path } = placed;
  switch (inspection.string(block.type, `${path}.type`)) {
    case 'text':
      return { kind: role, text: readText(inspection, placed) };
    case 'tool_use': {
      const id = inspection.string(block.id, `${path}.tool_use.id`, 'WIRE-3');
      if (!/^[\w-]+$/.test(id)) {
        inspection.refuse(
          rules.callIdCharacters,
          `${path}.id`,
          `${path}.tool_use.id: String should match pattern '^[a-zA-Z0-9_-]+$'`,
        );
      }
      inspection.object(block.input, `${path}.tool_use.input`, 'WIRE-4');
      const name = inspection.string(block.name, `${path}.tool_use.name`);
      if (name.length > MAX_CALL_NAME_LENGTH) {
        const message = `${path}.tool_use.name: String should have at most ${MAX_CALL_NAME_LENGTH} characters`;
        inspection.refuse(rules.callNameLength, `${path}.name`, message);
      }
      return { kind: 'call', id, name, arguments: block.input };
    }
    case 'tool_result': {
      const id = inspection.string(block.tool_use_id, `${path}.tool_result.tool_use_id`, 'WIRE-2');
      const { content } = block;
      const flagged = block.is_error === true;
      if (flagged && (!content || (Array.isArray(content) && content.length === 0))) {
        inspection.refuse(
          rules.emptyErrorResult,
          path,
          `${path}.tool_result: content cannot be empty if \`is_error\` is true`,
        );
      }
      return {
        kind: 'result',
        id,
        text: readTexts(inspection, content, `${path}.content`).join('\n'),
        flagged,
      };
    }
    case 'thinking': {
      const text = inspection.string(block.thinking, `${path}.thinking.thinking`, 'WIRE-5');
      if (block.signature !== signer.sign('anthropic-messages', text)) {
        inspection.refuse(
          rules.alteredThinking,
          path,
          `${path}: Invalid \`signature\` in \`thinking\` block`,
        );
      }
      return { kind: 'reasoning', text, redacted: false };
    }
    case 'redacted_thinking': {
      const reasoning =
        typeof block.data === 'string' ? signer.unseal('anthropic-messages', block.data) : undefined;
      if (!reasoning)
        inspection.refuse(
          rules.alteredThinking,
          path,
          `${path}: Invalid \`data\` in \`redacted_thinking\` block`,
        );
      return { kind: 'reasoning', text: reasoning?.text ?? '', redacted: true };
    }
    default:
      return isServerCall(block) ? { kind: 'server-tool' } : undefined;
  }
}
