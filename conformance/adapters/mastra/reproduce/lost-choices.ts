import { reproduce } from '../../reproduction.js';
import { EMPTY_CHOICE, emptyChoice } from '../../scenarios.js';
import { using } from '../plain-use.js';

await reproduce(using({ schema: EMPTY_CHOICE }), ['gemini'], {
  ...emptyChoice,
  fault:
    "a tool's schema had an empty string among its choices, and its `enum` became words in the description",
  shows: (_seen, offered) =>
    /Must be one of/.test(JSON.stringify(offered)) && !JSON.stringify(offered).includes('"enum"'),
});
