// Gives a wire stand-ins for the ids, names and argument keys that it would refuse, and maps its calls back.
// The conversation keeps the originals, so that the server which issued an id gets it back unchanged.
import type { CallItem, Item } from '../../../schemas/generated/index.js';
import type { Dialect } from '../../../spec/dialects/dialects.js';
import { parseArguments } from '../../../spec/history/arguments.js';
import { legalToolName, plainCallId } from '../../../spec/history/ids.js';
import { objectSchema } from './tool-schema.js';
import type { PublishedTool, Wire } from './wire.js';
import type { WireDescription } from './wire-description.js';

type Renames = ReadonlyMap<string, string>;

const withKeys = (holder: object, renames: Renames): object =>
  Object.fromEntries(Object.entries(holder).map(([key, value]) => [renames.get(key) ?? key, value]));

function renamedCall(call: CallItem, name: string, keys: Renames | undefined): CallItem {
  const input = keys?.size ? parseArguments(call.arguments) : undefined;
  return { ...call, name, arguments: input && keys ? JSON.stringify(withKeys(input, keys)) : call.arguments };
}

export function withRenaming(
  wire: Wire,
  { plainIds, namesBeginWithLetter, propertyKeys }: WireDescription,
  { callIds }: Partial<Dialect>,
): Wire {
  const idOf = (id: string): string => (plainIds || callIds ? plainCallId(id, callIds?.length) : id);

  function nameOf(given: string): string {
    const name = legalToolName(given);
    return namesBeginWithLetter && !/^[a-z_]/i.test(name) ? `_${name}` : name;
  }

  function offer(original: PublishedTool) {
    const schema = objectSchema(original.input_schema);
    const refused = Object.keys(schema.properties ?? {}).filter(
      (key) => propertyKeys && !propertyKeys.test(key),
    );
    const keys: Renames = new Map(refused.map((key) => [key, legalToolName(key)]));
    const { properties, required } = schema;
    const input_schema =
      keys.size === 0
        ? original.input_schema
        : {
            ...schema,
            properties: withKeys(properties ?? {}, keys),
            required: Array.isArray(required) ? required.map((key) => keys.get(key) ?? key) : undefined,
          };
    return { original, keys, sent: { ...original, name: nameOf(original.name), input_schema } };
  }

  return async (request) => {
    const tools = request.tools.map(offer);
    const keysByName = new Map(tools.map(({ original, keys }) => [original.name, keys]));
    const items = request.items.map((item): Item => {
      if (item.kind === 'result') return { ...item, call_id: idOf(item.call_id) };
      if (item.kind !== 'call') return item;
      return {
        ...renamedCall(item, nameOf(item.name), keysByName.get(item.name)),
        call_id: idOf(item.call_id),
      };
    });
    const forcedTool = request.forcedTool && nameOf(request.forcedTool);
    const outcome = await wire({ ...request, items, tools: tools.map(({ sent }) => sent), forcedTool });
    if (outcome.kind === 'failure') return outcome;
    const restored = outcome.items.map((item) => {
      const tool = item.kind === 'call' && tools.find(({ sent }) => sent.name === item.name);
      return tool
        ? renamedCall(
            item,
            tool.original.name,
            new Map([...tool.keys].map(([key, standIn]) => [standIn, key])),
          )
        : item;
    });
    return { ...outcome, items: restored };
  };
}
