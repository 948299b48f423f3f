// An application's own tool always succeeds, with its own arguments and result. A case about anything else would pass without proving it.
import type { ScriptedTool } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { PlannedRun } from '../../chapters/loop/case/runs.js';

const isPlainText = (value: unknown): boolean => typeof value === 'string' && /^[\w .,@-]{1,80}$/.test(value);

function whyCannotImitate({
  returns = 'plain',
  returns_json,
  fails,
  fails_json,
  breaks,
  waits_for,
  risk = 'low',
}: ScriptedTool): string | undefined {
  if (fails !== undefined || fails_json || breaks) return 'cannot be made to fail';
  if (waits_for) return 'cannot be held';
  if (risk !== 'low') return 'has no risk to approve';
  return returns_json || !isPlainText(returns) ? 'cannot be given a result to return' : undefined;
}

export function whyOwnToolCannotPlay(
  { given, model, then }: PlannedRun,
  tags: readonly string[] = [],
): string | undefined {
  const tools = Object.values(given.tools ?? {});
  if (tools.length === 0) return undefined;
  const sent = model
    .flatMap(({ call = [] }) => [call].flat())
    .flatMap(({ id: _id, ...named }) => Object.values(named));
  const hasOddArguments = sent.some((each) => !isRecord(each) || !Object.values(each).every(isPlainText));
  const isAboutArguments =
    tags.includes('sweep') ||
    (hasOddArguments && /"calls":/.test(JSON.stringify(then))) ||
    sent.some((each) => typeof each === 'string' && !each.startsWith('{'));
  const why =
    tools.map(whyCannotImitate).find(Boolean) ??
    (isAboutArguments ? 'cannot be given other arguments' : undefined) ??
    (model.some(({ expect }) => expect?.definitions)
      ? 'cannot be given a description or a schema'
      : undefined);
  return why && `the application's own tool ${why}`;
}
