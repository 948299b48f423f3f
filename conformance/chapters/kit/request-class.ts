// What a request to the model is for, as far as the runtime's declared rules say.
import type { RequestClassRule } from '../../../schemas/generated/index.js';
import type { HistoryEntry, ModelRequest } from '../../model/kit/exchange.js';
import { matches } from './pattern.js';

function entryText(entry: HistoryEntry | undefined): string {
  if (entry?.kind === 'call') return JSON.stringify(entry.arguments) ?? '';
  return entry && 'text' in entry ? entry.text : '';
}

/** All that the model reads but the tools. Some runtimes put a prompt in a tool result, or a summary in the system text. */
export const requestText = ({ instructions, history }: ModelRequest): string =>
  [instructions, ...history.map(entryText)].join('\n');

/** The first rule that matches. */
export function ruleFor(
  request: ModelRequest,
  rules: readonly RequestClassRule[] = [],
): RequestClassRule | undefined {
  const view = {
    headers: request.headers,
    instructions: request.instructions,
    last: entryText(request.history.at(-1)),
    tools: request.tools.map(({ name }) => name),
    output_schema: request.outputSchema,
    model: request.model,
    get text() {
      return requestText(request);
    },
    get body(): unknown {
      return request.violations.length > 0 ? {} : JSON.parse(request.text);
    },
  };
  return rules.find(({ when }) => matches(when, view));
}
