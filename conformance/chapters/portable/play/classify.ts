// What a request to the model is for: by the runtime's rules, or else by what it offers and holds.
import type { RequestClassRule } from '../../../../schemas/generated/index.js';
import { isRecord } from '../../../../schemas/load/canonical.js';
import type { ModelRequest } from '../../../model/kit/exchange.js';
import { parseOr } from '../../../model/kit/inspection.js';
import { requestText, ruleFor } from '../../kit/request-class.js';
import type { CaseRecord, SeenRequest } from '../case/case-record.js';

const propertiesOf = (schema: unknown): string[] =>
  isRecord(schema) && isRecord(schema.properties) ? Object.keys(schema.properties) : [];

/** Runtimes rewrite a schema for their provider, but its properties keep their names. */
export function isLikeSchema(schema: unknown, wanted: unknown): boolean {
  const names = propertiesOf(wanted);
  return names.length > 0 && names.every((name) => propertiesOf(schema).includes(name));
}

function mayCallTools({ tools, text }: ModelRequest): boolean {
  if (tools.length === 0) return false;
  const body = text.includes('"tool_choice"') ? parseOr(text, {}) : {};
  const choice = isRecord(body) ? body.tool_choice : undefined;
  return (isRecord(choice) ? choice.type : choice) !== 'none';
}

/** A sub-agent is told its task as a prompt. Its parent may be too, but also has the result of delegating it. */
function taskOf({ history }: ModelRequest, record: CaseRecord, tasks: readonly string[]): string | undefined {
  const delegations = record.calls.filter(({ target }) => target === 'delegate');
  return tasks.find((task) => {
    const ids = delegations.filter(({ value }) => JSON.stringify(value).includes(task)).map(({ id }) => id);
    return (
      history.some((entry) => entry.kind === 'user' && entry.text.includes(task)) &&
      !history.some((entry) => entry.kind === 'result' && ids.includes(entry.id))
    );
  });
}

/** A request for a title holds only prompts, and one for a summary holds more. */
function quotesTheModel(request: ModelRequest, { markers }: CaseRecord): boolean {
  return markers.namesIn(requestText(request)).some((name) => !name.startsWith('prompt'));
}

export function classify(
  request: ModelRequest,
  record: CaseRecord,
  rules: readonly RequestClassRule[] | undefined,
  tasks: readonly string[],
): SeenRequest & Pick<RequestClassRule, 'say'> {
  const rule = ruleFor(request, rules);
  const child = taskOf(request, record, tasks);
  if (rule)
    return {
      request,
      class: rule.class,
      say: rule.say,
      child: rule.class === 'sub-agent' ? child : undefined,
    };
  if (mayCallTools(request) || isLikeSchema(request.outputSchema, record.given.output_schema))
    return { request, class: child === undefined ? 'main' : 'sub-agent', child };
  const isSummary = record.given.context_window !== undefined && quotesTheModel(request, record);
  return { request, class: isSummary ? 'summary' : 'side' };
}
