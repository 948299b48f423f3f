// A case's timeline as messages between its parties, with the step that shows a failure.
import type { CaseResult, Failure, TimelineEntry } from '../../../schemas/generated/index.js';
import { isRefusal, providerErrorIn, ranTooFew } from '../findings/kinds/conditions.js';

export const PARTIES = ['host', 'runtime', 'model', 'tools', 'approver', 'hook'] as const;
export type Party = (typeof PARTIES)[number];

export interface Step extends Omit<TimelineEntry, 'from'> {
  /** From 1. */
  readonly number: number;
  readonly from: Party;
  readonly to: Party;
  /** It is the step that shows the failure. */
  readonly isMarked: boolean;
}

const isJudgement = ({ from }: TimelineEntry): boolean => from === 'spec' || from === 'judge';

const RECIPIENTS: readonly (readonly [RegExp, Party])[] = [
  [/^asks the model/, 'model'],
  [/^(runs|connects to) /, 'tools'],
  [/^asks (approval|to confirm)/, 'approver'],
  [/^calls the \S+ hook/, 'hook'],
];

function partiesOf({ from, text }: TimelineEntry): Pick<Step, 'from' | 'to'> {
  if (from === 'runtime') return { from, to: RECIPIENTS.find(([start]) => start.test(text))?.[1] ?? 'host' };
  const sender = from === 'tool' ? 'tools' : (PARTIES.find((party) => party === from) ?? 'host');
  const isBesideRuntime = sender === 'host' && /^(saves|(drops|makes) the MCP server) /.test(text);
  return { from: sender, to: isBesideRuntime ? 'tools' : 'runtime' };
}

type Unmarked = Omit<Step, 'isMarked'>;
type Test = (step: Unmarked) => boolean;

const by =
  (party: Party, words = /^/): Test =>
  ({ from, text }) =>
    from === party && words.test(text);

const isRequest = by('runtime', /^asks the model/);
const isCall = by('runtime', /^runs /);
const isEnding = by('runtime', /^ends /);
const isAbnormalReply = by('model', /^(answers HTTP|refuses it)|\[(?!no usage\])[a-z][^[]*\]$/);
const isEffect: Test = ({ from, to }) => from === 'runtime' && to !== 'host';

/** The first step that passes `test` after the first that passes `earlier`. */
function firstAfter(steps: readonly Unmarked[], earlier: Test, test: Test): Unmarked | undefined {
  const start = steps.findIndex(earlier);
  return start < 0 ? undefined : steps.slice(start + 1).find(test);
}

function refusedRequest(steps: readonly Unmarked[], failure: Failure): Unmarked | undefined {
  const words = providerErrorIn(failure)?.slice(0, 40) ?? '';
  const refusal = steps.findIndex(({ from, text }) => from === 'model' && text.includes(words));
  return steps.slice(0, refusal < 0 ? undefined : refusal).findLast(isRequest);
}

function unwantedCall(steps: readonly Unmarked[]): Unmarked | undefined {
  const calls = steps.filter(isCall);
  return (
    firstAfter(steps, by('host', /^cancels/), isCall) ??
    firstAfter(steps, by('approver', /deny|no usable/), isCall) ??
    firstAfter(steps, by('hook', /block/), isCall) ??
    firstAfter(steps, isAbnormalReply, isCall) ??
    calls.find((call) => calls.find(({ text }) => text === call.text) !== call) ??
    calls[0]
  );
}

/** The steps of the prompt that a place in the fixture, such as `next[0].then.stop`, is about. */
function stepsOfPrompt(steps: readonly Unmarked[], place: string): readonly Unmarked[] {
  const [, list, index] = /^(next|steps)\[(\d+)\]/.exec(place) ?? [];
  const position = list ? Number(index) + Number(list === 'next') : /^(then|model)\b/.test(place) ? 0 : -1;
  const [start, end] = steps.filter(by('host', /^(prompts|resumes)/)).slice(position);
  return start && position >= 0 ? steps.slice(start.number - 1, end && end.number - 1) : steps;
}

/** A timeline does not record which step a check looked at, so this goes by what the failure says. */
function stepShowing(all: readonly Unmarked[], failure: Failure): Unmarked | undefined {
  const { message, check = message, requirement } = failure;
  if (isRefusal(failure)) return refusedRequest(all, failure);
  const numbered = /^in request (\d+)/.exec(message)?.[1];
  if (numbered) return all.filter(isRequest)[Number(numbered) - 1];
  if (/^the run hung/.test(message)) return all.at(-1);
  if (requirement === 'CANCEL-1') return firstAfter(all, by('runtime', /^acknowledges/), isEffect);
  if (requirement === 'LOOP-10') return firstAfter(all, isEnding, isEffect);
  if (/without a whole last response/.test(message))
    return all.find((step) => {
      const reply = isEnding(step) && all.slice(0, step.number).findLast(by('model'));
      return reply && step.text.startsWith('ends completed') && isAbnormalReply(reply);
    });
  const steps = stepsOfPrompt(all, check);
  if (/\bran\b/.test(`${check} ${message}`) && !ranTooFew(failure)) return unwantedCall(steps);
  const reply = /\bmodel\[(\d+)\]\.expect/.exec(check)?.[1];
  if (reply) return steps.filter(isRequest)[Number(reply)];
  if (/the model was (asked|given|not offered)|it asked for|\.(told|results|offered)\b/.test(message))
    return steps.findLast(isRequest);
  if (/\.(files|changed|executable)\b/.test(check)) return steps.findLast(isRequest);
  const quoted = steps.find(
    ({ from, text }) => from === 'runtime' && message.startsWith(`the runtime ${text}, but`),
  );
  return quoted ?? steps.findLast(isEnding);
}

/** A case that is a list of requests, as for a pack or the shell, fails at the answer to one of them. */
function answerShowing(steps: readonly Unmarked[], { check = '' }: Failure): Unmarked | undefined {
  const index = /^steps\[(\d+)\]/.exec(check)?.[1];
  const [asked, next] = index ? steps.filter(by('host')).slice(Number(index)) : [];
  return asked && steps.slice(asked.number, next && next.number - 1).findLast(by('runtime'));
}

/** Marks the step that shows `failure`, if one can be told. */
export function stepsOf({ timeline = [] }: CaseResult, failure?: Failure): Step[] {
  const steps = timeline
    .filter((entry) => !isJudgement(entry))
    .map((entry, index) => ({ ...entry, ...partiesOf(entry), number: index + 1 }));
  const locate = timeline.some(({ from }) => from === 'runner') ? answerShowing : stepShowing;
  const marked = failure && locate(steps, failure);
  return steps.map((step) => ({ ...step, isMarked: step === marked }));
}

/** At most `count` steps: the first two, and those around the marked one or else the last. A number counts a gap. */
export function abridge(steps: readonly Step[], count: number): (Step | number)[] {
  if (steps.length <= count) return [...steps];
  const focus = steps.find(({ isMarked }) => isMarked)?.number ?? steps.length;
  const end = Math.min(steps.length, Math.max(count, focus + 2));
  const start = end - count + 2;
  const gap = (length: number): number[] => (length > 0 ? [length] : []);
  return [...steps.slice(0, 2), ...gap(start - 2), ...steps.slice(start, end), ...gap(steps.length - end)];
}

/** For a terminal or a code block. An arrow points at the marked step. */
export const stepLines = (steps: readonly Step[], count: number): string[] =>
  abridge(steps, count).map((step) =>
    typeof step === 'number'
      ? `  … ${step} more`
      : `${step.isMarked ? '→' : ' '} ${step.from.padEnd(8)} ${step.text}`,
  );

/** Where the run first differed from the charts, in the words of the replay. */
export function departureOf({ timeline = [], failures }: CaseResult): string | undefined {
  const messages = [
    ...failures.map(({ message }) => message),
    ...timeline.filter(isJudgement).map(({ text }) => text),
  ];
  return messages
    .find(
      (text) => /, but the charts |departs from the .* charts?:/.test(text) && !text.startsWith('undecided'),
    )
    ?.replace(/^(first departure from the charts|compared with this spec's loop): /, '');
}
