// The Responses rules on calls and their outputs.
import type { Inspection } from '../../kit/inspection.js';
import { rules } from './catalogue.js';
import type { PlacedItem } from './store.js';

const CALLS: readonly unknown[] = ['function_call', 'custom_tool_call', 'tool_search_call'];
const OUTPUTS: readonly unknown[] = ['function_call_output', 'custom_tool_call_output'];

/**
 * An output need not be next to its call. Calls may share an id: only other vendors' servers are known to refuse that.
 * `inConversation`: the provider has earlier items, and a call may be among them.
 */
export function checkPairs(
  inspection: Inspection,
  items: readonly PlacedItem[],
  inConversation: boolean,
): void {
  const byId = new Map<string, { calls: PlacedItem[]; outputs: PlacedItem[] }>();
  for (const placed of items) {
    const { type, call_id: id } = placed.item;
    if (typeof id !== 'string') continue;
    const found = byId.get(id) ?? { calls: [], outputs: [] };
    byId.set(id, found);
    if (CALLS.includes(type)) found.calls.push(placed);
    else if (OUTPUTS.includes(type)) found.outputs.push(placed);
  }
  const detail = { param: 'input' };
  for (const [id, { calls, outputs }] of byId) {
    const [call] = calls;
    const output = outputs.at(-1);
    if (output && !call && !inConversation) {
      const message = `No tool call found for function call output with call_id ${id}.`;
      inspection.refuse(rules.resultWithoutCall, output.path, message, detail);
    } else if (output && outputs.length > Math.max(calls.length, 1)) {
      inspection.refuse(rules.secondResult, output.path, `Duplicate tool output for call_id ${id}.`, detail);
    } else if (!output && call?.item.type === 'function_call') {
      inspection.refuse(
        rules.callWithoutResult,
        call.path,
        `No tool output found for function call ${id}.`,
        detail,
      );
    } else if (!output && call?.item.type === 'custom_tool_call') {
      const message = `No tool output found for custom tool call ${id}.`;
      inspection.refuse(rules.customCallWithoutResult, call.path, message, detail);
    }
  }
}
