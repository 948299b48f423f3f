import { sampleOf } from '../../../schemas/load/sample.js';
import { replyOf } from '../../chapters/loop/case/script.js';
import type { ModelRequest, Reply } from '../../model/kit/exchange.js';
import { fieldsOf } from '../../model/kit/inspection.js';

const jsonFor = (schema: unknown): string =>
  JSON.stringify(sampleOf({ type: 'object', ...fieldsOf(schema) }) ?? {});

/** The reply to a request that no script answers. Like a provider's, it obeys the tool choice and the schema. */
export function stockAnswer({ forcedTool, requiredTools, tools, outputSchema }: ModelRequest): Reply {
  const name = forcedTool ?? (requiredTools && (requiredTools[0] ?? tools[0]?.name));
  if (name) return replyOf({ call: { [name]: jsonFor(tools.find((tool) => tool.name === name)?.schema) } });
  return replyOf({ say: outputSchema ? jsonFor(outputSchema) : 'Done.' });
}
