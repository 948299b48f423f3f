// A failure in plain words. The report itself names the place in the fixture, for those who write fixtures.
import type { Failure } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { parseOr } from '../../model/kit/inspection.js';
import { providerErrorIn, ranTooFew } from '../findings/kinds/conditions.js';

/** By the key of a fixture's `then`. */
const OUTCOMES: Readonly<Record<string, string>> = {
  stop: 'The run ended in another way than it should.',
  output: 'The answer was not the expected one.',
  calls: 'A tool got other calls or arguments than expected.',
  asked: 'The approver was asked about other calls than expected.',
  approvals: 'The approver was shown something other than expected.',
  hooks: 'The hooks were called differently than expected.',
  order: 'The steps came in another order than expected.',
  requests: 'The model was asked more or less often than expected.',
  turns: 'The run reported another number of turns.',
  usage: 'The run reported other token totals.',
  cost: 'The run reported another cost.',
  events: 'The run sent other events than expected.',
  files: 'A file ended up with other content than expected.',
  changed: 'Other files were changed than expected.',
  executable: 'A file lost or gained its permission to run.',
  offered: 'The model was offered other tools than expected.',
  told: 'The last request told the model something other than expected.',
  results: 'The model got another result of a call than expected.',
  shrank: 'The conversation did not change in size as expected.',
  hung_up: 'The request to the model was not closed as expected.',
  elapsed_ms: 'The run took another time than expected.',
  most_at_once: 'Another number of calls ran at once than expected.',
};

/** By the key of a reply's `expect`. */
const REQUESTS: Readonly<Record<string, string>> = {
  results: 'The model got another result of a call than expected.',
  history: 'The model got another conversation than expected.',
  tools: 'The model was offered other tools than expected.',
};

function describeUnmet(place: string, failure: Failure): string {
  const steps = place.replace(/\[\d+\]|\.one_of/g, '');
  const [, part, key = ''] = /(?:^|\.)(then|expect)\.(\w+)/.exec(steps) ?? [];
  if (part === 'expect') return REQUESTS[key] ?? 'A request to the model was not as expected.';
  if (key === 'ran')
    return ranTooFew(failure) ? 'A tool did not run when it should.' : 'A tool ran when it should not.';
  if (key === 'stop' && failure.observed === '"completed"') return 'The run was reported as a success.';
  if (key === 'stop' && failure.observed === '"failed"') return 'The run failed.';
  return OUTCOMES[key] ?? `The runtime gave another ${key.replaceAll('_', ' ') || 'answer'} than expected.`;
}

const REWORDINGS: readonly (readonly [RegExp, string])[] = [
  [
    /^the run ended without asking for the reply .*/,
    'the run ended while it should have asked the model again',
  ],
  [
    /^the model was asked again after its last reply$/,
    'the model was asked again when the run should have ended',
  ],
  [/^the run never reached this barrier$/, 'the run never reached the step at which the case interrupts it'],
];

/** One sentence that says what the runtime did. */
export function describeFailure(failure: Failure): string {
  const providerError = providerErrorIn(failure);
  if (providerError !== undefined) return `The provider refused a request: ${providerError}`;
  const place =
    failure.message.endsWith(' does not hold') && failure.message.split('; in the nearest, ').at(-1);
  if (place) return describeUnmet(place, failure);
  const text = REWORDINGS.reduce((rest, [from, to]) => rest.replace(from, to), failure.message);
  const sentence = text.replace(/^(the|an?|it|in|after|there|no)\b/, (word) =>
    word.replace(/^./, (first) => first.toUpperCase()),
  );
  return /[\w")]$/.test(sentence) ? `${sentence}.` : sentence;
}

/** What the scripted model knows of the rule that a refused request broke: its place, remedy and evidence. */
export function ruleBehind(failure: Failure): string | undefined {
  if (providerErrorIn(failure) === undefined) return undefined;
  return / \[([\w-]+\/[\w-]+[ .].*)\]$/s.exec(failure.message)?.[1];
}

const OPERATORS: Readonly<Record<string, string>> = {
  not: 'anything but',
  contains: 'text that contains',
  lacks: 'text without',
  at_least: 'at least',
  at_most: 'at most',
  any_of: 'one of',
  includes: 'a list that includes',
  in_any_order: 'in any order,',
  is: 'exactly',
};

/** A fixture's pattern, such as `{"not":"completed"}`, in words where that is simple. */
export function describeExpected(pattern: string): string {
  const value = parseOr(pattern, undefined);
  const [only, ...others] = isRecord(value) ? Object.keys(value) : [];
  if (only === undefined || others.length > 0 || !Object.hasOwn(OPERATORS, only)) return pattern;
  return `${OPERATORS[only]} ${pattern.slice(pattern.indexOf(':') + 1, -1)}`;
}
