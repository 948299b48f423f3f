// Evaluates the spec's modules afresh, with one of them altered. Constants are worked out again, with no build.
import { createRequire } from 'node:module';
import { join, posix } from 'node:path';
import { compileFunction } from 'node:vm';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import type { Exports } from '../../check/examples.js';

/** One module as CommonJS. Its name is its path under `spec/`, without the extension. */
export interface ModuleCode {
  readonly module: string;
  readonly code: string;
}

export type ExportsOf = (module: string) => Exports;

const BUILT_SPEC = join(packageRoot, 'dist/spec');
const requireBuilt = createRequire(join(BUILT_SPEC, 'index.js'));

type Body = (exports: object, require: (specifier: string) => unknown) => void;
const bodyOf = (code: string): Body => compileFunction(code, ['exports', 'require']) as Body;

/** The module of the spec that an import means, if it means one. */
export function importedModule(from: string, specifier: string): string | undefined {
  const path = posix.join(posix.dirname(from), specifier);
  return specifier.startsWith('.') && !path.startsWith('..') ? path.replace(/\.js$/, '') : undefined;
}

export class SpecModules {
  readonly #bodies = new Map<string, Body>();

  constructor(private readonly codeOf: (module: string) => string) {}

  /** `wrap` may stand between a module and those that import it. */
  instance(altered?: ModuleCode, wrap = (_module: string, exports: Exports): Exports => exports): ExportsOf {
    const evaluated = new Map<string, Exports>();
    const exportsOf: ExportsOf = (module) => {
      const known = evaluated.get(module);
      if (known) return known;
      const exports = {};
      const body = altered?.module === module ? bodyOf(altered.code) : this.#original(module);
      body(exports, (specifier) => {
        const inner = importedModule(module, specifier);
        if (inner) return exportsOf(inner);
        return requireBuilt(
          specifier.startsWith('.') ? join(BUILT_SPEC, module, '..', specifier) : specifier,
        );
      });
      evaluated.set(module, wrap(module, exports));
      return exportsOf(module);
    };
    return exportsOf;
  }

  #original(module: string): Body {
    const body = this.#bodies.get(module) ?? bodyOf(this.codeOf(module));
    this.#bodies.set(module, body);
    return body;
  }
}
