import { reproduce } from '../../reproduction.js';
import { answer, call, done } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

const schema = { type: 'object', properties: { owner: { type: ['string', 'null'] } } };

await reproduce(using({ schema }), ['openai-responses', 'openai-chat'], {
  fixture: 'sweep/arguments-under-a-schema',
  fault: 'an argument was null, as its schema allows, and the tool ran without it',
  replies: [answer([call('{"owner": null}')]), done],
  shows: ({ ran }) => JSON.stringify(ran) === '[{}]',
});
