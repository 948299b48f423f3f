import type { Reply } from '../../../../model/kit/exchange.js';
import { reproduce, type Scenario } from '../../../reproduction.js';
import { answer, call, done } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

const [first, second] = [call('{"path": "a.txt"}'), call('{"path": "b.txt"}')];
const lostCall = (fixture: string, ...replies: Reply[]): Scenario => ({
  fixture,
  fault: 'two calls with one id both ran, and the model got only one result',
  replies: [...replies, done],
  shows: ({ ran, told }) => ran.length === 2 && told.filter(({ kind }) => kind === 'result').length === 1,
});

await reproduce(
  using(),
  ['openai-responses', 'openai-chat'],
  lostCall('core/id-twice-in-one-response', answer([first, second])),
  lostCall('core/same-call-twice-under-one-id', answer([first, first])),
  lostCall('core/id-reused-in-later-turns', answer([first]), answer([second])),
);
