export type * from '../generated/index.js';
export { type Diagnostic, formatDiagnostic, InputError } from './diagnostic.js';
export type { Path, Problem } from './explain.js';
export { load } from './load.js';
export type { Source } from './source.js';
export { conforms, problemsWith, type ShapeName } from './validate.js';
