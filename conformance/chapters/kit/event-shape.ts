import { createRequire } from 'node:module';
import type { ShapeName } from '../../../schemas/load/validate.js';

const { $defs } = createRequire(import.meta.url)('harness-spec/schemas/event.schema.json');
const members: readonly { $ref: string }[] = $defs.RunEvent.anyOf;

const kindOf = (shape: string): string =>
  shape
    .replace(/Event$/, '')
    .replace(/\B[A-Z]/g, '-$&')
    .toLowerCase();

/** By kind: `tool-completed` has `ToolCompletedEvent`. A runtime may send other kinds, which nobody judges. */
export const eventShapes: ReadonlyMap<unknown, ShapeName> = new Map(
  members.map(({ $ref }) => $ref.replace(/.*\//, '')).map((shape) => [kindOf(shape), shape as ShapeName]),
);
