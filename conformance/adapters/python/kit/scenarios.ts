// Faults that both Python libraries have.
import type { Scenario } from '../../reproduction.js';
import { halfACharacter } from '../../scenarios.js';

export const unencodableOutput: Scenario = {
  ...halfACharacter,
  fault: "a tool's output ended in half a surrogate pair, and the next request could not be encoded",
  shows: ({ threw = '' }) => /surrogate/.test(threw),
};
