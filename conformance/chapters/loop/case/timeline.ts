import type { Reply } from '../../../model/kit/exchange.js';
import type { CaseContext } from '../../kit/case-context.js';
import { brief } from '../../kit/expectation.js';
import type { Exchange, Observation } from './observation.js';

const SHORT = 80;

export function describeRequest({ request, child }: Pick<Exchange, 'request' | 'child'>): string {
  const start = request.history.findLastIndex(({ kind }) => kind !== 'user' && kind !== 'result') + 1;
  const newEntries = request.history
    .slice(start)
    .map(
      (entry) =>
        `${entry.kind === 'user' ? 'prompt' : entry.kind} ${brief('text' in entry ? entry.text : '', SHORT)}`,
    );
  return `asks the model${child === undefined ? '' : ` for the child ${brief(child, SHORT)}`}${newEntries.length > 0 ? `, with ${newEntries.slice(-3).join(', ')}` : ''}`;
}

export function describeReply(reply: Reply): string {
  if (reply.kind === 'rejection')
    return `answers HTTP ${reply.status}${reply.message ? `: ${reply.message.slice(0, 160)}` : ''}`;
  const parts = reply.parts.map((part) => {
    if (part.kind === 'call') return `calls ${part.name} ${part.arguments.slice(0, SHORT)}`;
    if (part.kind === 'text') return `says ${brief(part.text, SHORT)}`;
    return part.kind === 'reasoning' ? 'reasons' : 'uses a server tool';
  });
  const remarks = [
    reply.finish !== 'complete' && reply.finish,
    reply.fault && `${reply.fault.kind} at ${reply.fault.at}`,
    !reply.usage && 'no usage',
  ].filter(Boolean);
  return `${parts.join(', ') || 'says nothing'}${remarks.length > 0 ? ` [${remarks.join(', ')}]` : ''}`;
}

export function describe(seen: Observation): string {
  switch (seen.kind) {
    case 'model-request':
      return describeRequest(seen.exchange);
    case 'model-reply':
      return describeReply(seen.exchange.reply);
    case 'tool-call':
      return `runs ${seen.params.name} ${brief(seen.params.arguments, SHORT)}`;
    case 'tool-result':
      return `${seen.params.name} ${seen.result.failed ? 'fails with' : 'returns'} ${brief(seen.result.output, SHORT)}`;
    case 'approval-request':
      return `asks approval for ${seen.params.name} ${brief(seen.params.arguments, SHORT)}`;
    case 'hook-call':
      return `calls the ${seen.params.point} hook ${seen.params.hook}${seen.params.call ? ` for ${seen.params.call.name}` : ''}`;
    case 'approval-answer':
    case 'hook-answer':
      return seen.decision === 'failed' ? 'gives no usable answer' : `answers ${seen.decision}`;
    case 'cancel-sent':
      return 'cancels the run';
    case 'cancel-answered':
      return 'acknowledges the cancel';
    case 'event':
      return `reports ${seen.event.kind}`;
    case 'result':
      return 'answers the run';
  }
}

const ACTORS: Partial<Record<Observation['kind'], string>> = {
  'model-reply': 'model',
  'tool-result': 'tool',
  'approval-answer': 'approver',
  'hook-answer': 'hook',
  'cancel-sent': 'host',
};

const timelineLengths = new WeakMap<Observation, number>();

/** How long the timeline was once this had been observed. */
export const timelineLengthAt = (seen: Observation): number | undefined => timelineLengths.get(seen);

/** Events are left out: the timeline shows what happened, not what the runtime said of it. */
export function noteOn(caseContext: CaseContext, seen: Observation): void {
  const body = seen.kind === 'model-request' ? seen.exchange.request.text : undefined;
  if (seen.kind !== 'event' && seen.kind !== 'result')
    caseContext.note(ACTORS[seen.kind] ?? 'runtime', () => describe(seen), body);
  timelineLengths.set(seen, caseContext.timelineLength());
}
