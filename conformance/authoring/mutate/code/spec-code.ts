// All that `mutate` needs in order to alter code. It imports optional packages, so it is loaded on demand.
import { type ExportsOf, type ModuleCode, SpecModules } from './modules.js';
import { type CodeMutant, codeMutantsOf, codeOf } from './mutants.js';
import type { SpecBundle } from './preload.js';
import { asCommonJs, importedByRuntime, isCode, loadedByRuntime, sourceOf } from './sources.js';

export class SpecCode {
  readonly #loaded = loadedByRuntime();
  readonly #evaluator = new SpecModules((module) => asCommonJs(sourceOf(module)));
  /** Those that are mutated as code. */
  readonly modules: readonly string[] = this.#loaded.filter(isCode);
  readonly original: ExportsOf = this.#evaluator.instance();
  readonly codeOf = codeOf;

  get bundle(): SpecBundle {
    const code = this.#loaded.map((module) => [module, asCommonJs(sourceOf(module))]);
    return { imported: importedByRuntime(), code: Object.fromEntries(code) };
  }

  async mutants(modules = this.modules): Promise<CodeMutant[]> {
    return (await Promise.all(modules.map((module) => codeMutantsOf(module, sourceOf(module))))).flat();
  }

  instance(altered: ModuleCode): ExportsOf {
    return this.#evaluator.instance(altered);
  }
}
