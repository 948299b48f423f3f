export { type Diagnostic, formatDiagnostic, InputError } from './diagnostic.js';
export type { Path, Problem } from './explain.js';
export type * from './generated/index.js';
export { load } from './load/load.js';
export type { Source } from './load/source.js';
export { conforms, problemsWith, type ShapeName } from './validate.js';
