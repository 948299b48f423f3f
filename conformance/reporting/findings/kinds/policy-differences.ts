// The runtime chose otherwise than this spec, in a capability that it declares and could decline. None is a bug.
import { kindsOf } from './kind.js';

export const DECLINE_REMEDY = 'If that is intended, decline the requirement or accept it in the baseline.';

const difference = (title: string, symptom: string, ...breaks: string[]) => ({
  title,
  symptom,
  remedy: DECLINE_REMEDY,
  breaks,
});

export const policyDifferences = kindsOf('policy', {
  'retries-differently': difference(
    'Retries other errors than this spec does, or waits differently',
    'A request is repeated where this spec gives up, or the other way round.',
    ...['RETRY-1', 'RETRY-2', 'RETRY-3', 'RETRY-4', 'RETRY-5', 'RETRY-6', 'RETRY-7'],
  ),
  'waits-longer': difference(
    'Waits where this spec gives up',
    'A silent stream, tool or approver holds the run for longer than the time allowed.',
    ...['LOOP-9', 'CANCEL-3', 'CANCEL-4'],
  ),
  'counts-turns-differently': difference(
    'Counts turns or stops at the turn limit differently',
    'A run makes more or fewer requests than `max_turns` allows in this spec, or reaches the limit and reports another stop than `max-turns`.',
    'BUDGET-1',
  ),
  'reports-unknown-usage': difference(
    'Treats missing token usage differently',
    'A total is given although a response had no usage, or is left out although each had one.',
    'USAGE-2',
  ),
  'follows-up-differently': difference(
    'Carries a conversation into the next prompt differently',
    'After an interruption or a change of settings, the next prompt fails or sees another history than in this spec.',
    ...['FOLLOW-1', 'FOLLOW-2', 'FOLLOW-3', 'FOLLOW-4', 'VALUE-19'],
  ),
  'handles-bad-calls-differently': difference(
    'Handles an invalid call differently',
    'A call with an unknown name or unfit arguments ends the run or reaches the tool. This spec sends the model an error.',
    ...['GATE-1', 'GATE-3', 'GATE-4'],
  ),
  'stops-differently': difference(
    'Ends a cancelled, cut or refused run differently',
    'The caller gets another stop reason than this spec names.',
    ...['CANCEL-2', 'LOOP-14', 'LOOP-15'],
  ),
});
