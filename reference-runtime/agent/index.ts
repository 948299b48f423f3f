// Each part loads when it is first used, so that importing the runtime stays quick.
import type { RunOptions } from '../loop/options.js';

export * from './context/index.js';
export { type HookFileOptions, loadHookFile } from './hook-files/hook-file.js';

/**
 * The `model` option of a run, for `provider/model` or a bare `provider`. The provider is any preset, built in or
 * the operator's, and the model an id or alias. It rejects if the preset or its credential is missing.
 */
export async function resolveModel(reference: string): Promise<RunOptions['model']> {
  return (await import('./resolve-model.js')).resolveModel(reference);
}
