import type { Shapes } from '../../../schemas/generated/index.js';
import { summarise } from '../../../schemas/load/explain.js';
import { conforms, problemsWith, type ShapeName } from '../../../schemas/load/validate.js';

/** The runtime did something that leaves a case impossible to judge. */
export class RuntimeFault extends Error {
  override readonly name = 'RuntimeFault';

  constructor(
    message: string,
    readonly stderr?: string,
  ) {
    super(message);
  }
}

/** A fault that a busy machine can cause too. */
export class RuntimeTimeout extends RuntimeFault {}

/** `what` names the message, as in "its answer to run". */
export function received<Name extends ShapeName>(shape: Name, value: unknown, what: string): Shapes[Name] {
  if (conforms(shape, value)) return value;
  throw new RuntimeFault(`${what} breaks the ${shape} schema: ${summarise(problemsWith(shape, value))}`);
}
