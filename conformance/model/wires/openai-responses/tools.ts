// The tools of a Responses request. They come in `tools`, in namespaces, and in items of the input.
import type { OfferedTool } from '../../kit/exchange.js';
import { type Inspection, type JsonObject, objectsIn } from '../../kit/inspection.js';
import { readFunction } from '../../kit/openai-platform.js';
import type { PlacedItem } from './store.js';

/** The name under which a script sees and calls a tool search that the client runs. */
export const TOOL_SEARCH = 'tool_search';
const MAX_NAME_LENGTH = 128;

/** A tool with the name that a script calls it by, and the namespace that it is in. */
export type ListedTool = JsonObject & { readonly name: string; readonly namespace?: string };

function listed(tools: unknown, namespace?: string): ListedTool[] {
  return objectsIn(tools).flatMap((tool): ListedTool[] => {
    const { type, name } = tool;
    if (type === 'tool_search') return tool.execution === 'client' ? [{ ...tool, name: TOOL_SEARCH }] : [];
    if (typeof name !== 'string') return [];
    return type === 'namespace' ? listed(tool.tools, name) : [{ ...tool, name, namespace }];
  });
}

export const toolNamesIn = (tools: unknown): string[] => listed(tools).map(({ name }) => name);

const addedBy = (items: readonly PlacedItem[]): ListedTool[] =>
  items.flatMap(({ item }) =>
    item.type === 'additional_tools' || item.type === 'tool_search_output' ? listed(item.tools) : [],
  );

export const allTools = (body: JsonObject, items: readonly PlacedItem[]): ListedTool[] => [
  ...listed(body.tools),
  ...addedBy(items),
];

const offered = ({ name, description, parameters }: ListedTool): OfferedTool => ({
  name,
  description: typeof description === 'string' ? description : '',
  schema: parameters,
});

function readDeclared(inspection: Inspection, tools: unknown, path: string): OfferedTool[] {
  return inspection.objects(tools, path, 'WIRE-6').flatMap((tool, index) => {
    const place = `${path}[${index}]`;
    const type = inspection.string(tool.type, `${place}.type`, 'WIRE-6');
    if (type === 'namespace' && path === 'tools')
      return readDeclared(inspection, tool.tools, `${place}.tools`);
    if (type === 'tool_search') return listed(tool).map(offered);
    return type === 'function' || type === 'custom'
      ? [readFunction(inspection, tool, place, MAX_NAME_LENGTH)]
      : [];
  });
}

/** A search may find a tool that is already offered. It is listed once. */
export function readTools(
  inspection: Inspection,
  body: JsonObject,
  items: readonly PlacedItem[],
): OfferedTool[] {
  const declared = readDeclared(inspection, body.tools ?? [], 'tools');
  const added = new Map(addedBy(items).map((tool) => [tool.name, offered(tool)]));
  for (const { name } of declared) added.delete(name);
  return [...declared, ...added.values()];
}
