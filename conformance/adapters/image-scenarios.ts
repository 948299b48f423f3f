// Scenarios with an image in a prompt or in a tool's result.
import type { Scenario } from './reproduction.js';
import { answer, call, done } from './scenario-parts.js';

export const PIXEL =
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==';
export const DAMAGED = btoa('This is no image.');

/** The conversation has two prompts, and the image is `DAMAGED`. */
export const refusedAgain = (place: 'prompt' | 'result', fixture: string, ...others: string[]): Scenario => ({
  fixture: `portable/images/${fixture}`,
  alsoFails: others.map((name) => `portable/images/${name}`),
  fault: `the provider refused an image in a ${place}, and the next prompt was refused for the same image`,
  replies: place === 'result' ? [answer([call()]), done] : [done],
  shows: ({ refused, threw }) => refused.length > 1 && threw !== undefined,
});
