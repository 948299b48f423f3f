// Writes a working adapter and an example loop into a folder of the user's.
import { existsSync, lstatSync, mkdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';

export type Language = 'typescript' | 'python' | 'python-asyncio' | 'python-charts';

const template = (path: string): string =>
  readFileSync(join(packageRoot, 'conformance/targets/starters', path), 'utf8');

/** True inside a project that has installed this package. The starter then needs no dependency on it. */
function isResolvable(name: string, folder: string): boolean {
  const places = createRequire(resolve(folder, 'package.json')).resolve.paths(name) ?? [];
  return places.some((place) => existsSync(join(place, name)));
}

function packageFile(folder: string): string {
  const { name, devDependencies } = JSON.parse(readFileSync(join(packageRoot, 'package.json'), 'utf8'));
  const content = {
    private: true,
    type: 'module',
    devDependencies: {
      '@types/node': devDependencies['@types/node'],
      [name]: isResolvable(name, folder) ? undefined : `file:${packageRoot}`,
      tsx: devDependencies.tsx,
    },
  };
  return `${JSON.stringify(content, null, 2)}\n`;
}

function interpreterFiles(): Record<string, string> {
  const published = (path: string): string => readFileSync(join(packageRoot, 'docs/spec', path), 'utf8');
  const code = ['README.md', 'interpreter.py', 'functions.py', 'run_vectors.py'];
  return {
    ...Object.fromEntries(code.map((name) => [name, template(`python-charts/${name}`)])),
    'charts.json': published('charts.json'),
    'loop-vectors.json': published('vectors/loop.json'),
    'function-vectors.json': published('vectors/functions.json'),
  };
}

function filesOf(language: Language, folder: string): Record<string, string> {
  if (language === 'python-charts') return interpreterFiles();
  if (language !== 'typescript')
    return { 'adapter.py': template(`${language}/adapter.py`), 'loop.py': template(`${language}/loop.py`) };
  return {
    'adapter.ts': template('typescript/adapter.ts.template'),
    'loop.ts': template('typescript/loop.ts.template'),
    'tsconfig.json': template('typescript/tsconfig.json.template'),
    'package.json': packageFile(folder),
  };
}

/** Returns the names of the files. It writes all of them or none, and overwrites nothing. */
export function writeStarter(language: Language, folder: string): string[] {
  const files = filesOf(language, folder);
  const names = Object.keys(files);
  mkdirSync(folder, { recursive: true });
  const taken = names.filter((name) => lstatSync(join(folder, name), { throwIfNoEntry: false }));
  if (taken.length > 0) {
    throw new InputError({
      code: 'file-exists',
      file: folder,
      cause: `the starter would overwrite ${taken.join(', ')}`,
      remedy: `Name another folder: conformance init --language ${language} FOLDER`,
    });
  }
  try {
    for (const [name, content] of Object.entries(files)) writeWhole(join(folder, name), content);
  } catch (error) {
    for (const name of names) rmSync(join(folder, name), { force: true });
    throw error;
  }
  return names;
}
