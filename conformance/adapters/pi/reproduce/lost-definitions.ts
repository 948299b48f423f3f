import { reproduce } from '../../reproduction.js';
import { done } from '../../scenario-parts.js';
import { useWith } from '../plain-use.js';
import { released } from '../version.js';

const parameters = {
  type: 'object',
  properties: { path: { $ref: '#/$defs/path' } },
  $defs: { path: { type: 'string' } },
};

await reproduce(useWith(released, { parameters }), ['anthropic-messages'], {
  fixture: 'sweep/descriptions-and-schemas',
  fault: "a tool's schema was sent with its references, and without the definitions that they name",
  replies: [done],
  shows: (_seen, offered) => /^(?!.*"\$defs").*"\$ref"/.test(JSON.stringify(offered)),
});
