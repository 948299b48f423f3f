import { reproduce } from '../../reproduction.js';
import { halfACharacter } from '../../scenarios.js';
import { use } from '../plain-use.js';

await reproduce(use, ['openai-responses'], {
  ...halfACharacter,
  fault: "a tool's output ended in half a surrogate pair, the answer was dropped, and the turn hung",
  shows: ({ threw }) => threw?.includes('had not ended') ?? false,
});
