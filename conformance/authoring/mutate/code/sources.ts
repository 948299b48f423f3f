// The spec's source, and which of its modules are code that the reference runtime executes.
import { join, posix } from 'node:path';
import { transform } from 'sucrase';
import { globSync } from 'tinyglobby';
import { readText } from '../../../../schemas/load/read-text.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import { importedModule } from './modules.js';

/** It and what only it imports are wording, which no mutant alters. */
const CATALOGUE = 'catalogue';
/** A module that imports one of these writes charts, which are mutated as data, or requirements. */
const WRITES_DATA = ['kit/define', 'kit/expression', 'kit/requirement'];

const sources = new Map<string, string>();
const specifiersIn = (code: string): string[] =>
  [...code.matchAll(/(?:from |import\()['"]([^'"]+)['"]/g)].map(([, specifier = '']) => specifier);
const importsOf = (module: string): string[] =>
  specifiersIn(sourceOf(module)).flatMap((specifier) => importedModule(module, specifier) ?? []);

/** Without its types, and with each line where it was. */
export function sourceOf(module: string): string {
  const source =
    sources.get(module) ??
    transform(readText(join(packageRoot, 'spec', `${module}.ts`)), {
      transforms: ['typescript'],
      disableESTransforms: true,
    }).code;
  sources.set(module, source);
  return source;
}

export const asCommonJs = (source: string): string =>
  transform(source, { transforms: ['imports'], disableESTransforms: true }).code;

/** Those that the built runtime names in an import. */
export function importedByRuntime(): string[] {
  const imported = globSync('reference-runtime/**/*.js', { cwd: join(packageRoot, 'dist') }).flatMap((file) =>
    specifiersIn(readText(join(packageRoot, 'dist', file))).map((specifier) =>
      posix.join(file, '..', specifier),
    ),
  );
  return [...new Set(imported.flatMap((path) => /^spec\/(.+)\.js$/.exec(path)?.[1] ?? []))]
    .filter((module) => module !== CATALOGUE)
    .sort();
}

/** Those too that they import. */
export function loadedByRuntime(): string[] {
  const modules = new Set(importedByRuntime());
  for (const module of modules) for (const imported of importsOf(module)) modules.add(imported);
  return [...modules].sort();
}

export function isCode(module: string): boolean {
  if (module === CATALOGUE || module === 'kit/requirement') return false;
  return module.startsWith('kit/') || !importsOf(module).some((imported) => WRITES_DATA.includes(imported));
}
