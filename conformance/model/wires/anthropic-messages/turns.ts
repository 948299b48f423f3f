// The Messages rules that span messages: what must pair up, and how a conversation may end.

import type { Inspection, JsonObject } from '../../kit/inspection.js';
import { rules } from './catalogue.js';

export interface PlacedBlock {
  readonly block: JsonObject;
  readonly path: string;
}

/** Neighbouring messages of one role, which the provider reads as one. */
export interface Turn {
  readonly role: 'user' | 'assistant';
  readonly path: string;
  readonly blocks: PlacedBlock[];
}

export function isServerCall({ type }: JsonObject): boolean {
  return type === 'server_tool_use' || type === 'mcp_tool_use';
}

export function checkPairs(inspection: Inspection, turns: readonly Turn[]): void {
  let previousCallIds = new Set<string>();
  turns.forEach((turn, index) => {
    const answered = new Set<string>();
    for (const { id, path } of blocksOf(turn, 'tool_result', 'tool_use_id')) {
      if (turn.role !== 'user' || !previousCallIds.has(id)) {
        const message = `${path}: unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`;
        inspection.refuse(rules.resultWithoutCall, path, message);
      } else if (answered.has(id)) {
        const message = `${path}: each tool_use must have a single result. Found multiple \`tool_result\` blocks with id: ${id}`;
        inspection.refuse(rules.secondResult, path, message);
      }
      answered.add(id);
    }

    const calls = blocksOf(turn, 'tool_use', 'id');
    // An id may come again in a later turn: a recording shows the provider accepting that.
    const callIds = new Set<string>();
    for (const { id, path } of calls) {
      if (callIds.has(id))
        inspection.refuse(rules.repeatedCallId, path, `${path}: \`tool_use\` ids must be unique`);
      callIds.add(id);
    }
    previousCallIds = callIds;
    if (calls.length === 0) return;
    const results = leadingResults(turns[index + 1]);
    const missing = calls.map(({ id }) => id).filter((id) => !results.has(id));
    if (missing.length > 0) {
      const message = `${turn.path}: \`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${missing.join(', ')}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`;
      inspection.refuse(
        rules.callWithoutResult,
        calls.find(({ id }) => id === missing[0])?.path ?? turn.path,
        message,
      );
    }
  });
}

function blocksOf(turn: Turn, type: string, idField: string): { id: string; path: string }[] {
  return turn.blocks.flatMap(({ block, path }) => {
    const id = block[idField];
    return block.type === type && typeof id === 'string' ? [{ id, path }] : [];
  });
}

function leadingResults(turn: Turn | undefined): Set<unknown> {
  const ids = new Set<unknown>();
  for (const { block } of turn?.blocks ?? []) {
    if (block.type !== 'tool_result') break;
    ids.add(block.tool_use_id);
  }
  return ids;
}

/** Gives the ids of the server tools that are still running, which the next answer must finish. */
export function checkServerTools(inspection: Inspection, turns: readonly Turn[]): string[] {
  const running = new Map<string, string>();
  for (const turn of turns) {
    for (const { block, path } of turn.blocks) {
      if (isServerCall(block)) running.set(inspection.string(block.id, `${path}.id`, 'WIRE-3'), path);
      else if (typeof block.type === 'string' && block.type.endsWith('_tool_result')) {
        const id = inspection.string(block.tool_use_id, `${path}.tool_use_id`);
        if (running.delete(id)) continue;
        const message = `${path}: unexpected \`tool_use_id\` found in \`${block.type}\` blocks: ${id}. Each must have a corresponding \`server_tool_use\` block before it.`;
        inspection.refuse(rules.unpairedServerTool, path, message);
      } else if (turn.role === 'user' && block.type !== 'tool_result') {
        for (const [id, place] of running) {
          inspection.refuse(
            rules.unpairedServerTool,
            place,
            `${place}: server tool use with id \`${id}\` was found without a corresponding result block`,
          );
        }
        running.clear();
      }
    }
  }
  return [...running.keys()];
}
