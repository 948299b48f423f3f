import type { Json } from '../../schemas/generated/index.js';
import type { Values } from './expression.js';

/** Every way to choose one value for each field. */
export function every(choices: Readonly<Record<string, readonly Json[]>>): Values[] {
  return Object.entries(choices).reduce<Values[]>(
    (chosen, [field, values]) => chosen.flatMap((one) => values.map((value) => ({ ...one, [field]: value }))),
    [{}],
  );
}
