// Type-checks adapters against the packages that they pin: tsx .tools/check-adapters.ts [NAME...]
import { cpSync, existsSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, relative, resolve } from 'node:path';
import { execa } from 'execa';
import { adapterNamed } from '#dist/conformance/targets/protocol/adapter-folders.js';

const conformance = (...words: string[]) =>
  execa(process.execPath, ['dist/conformance/cli/main.js', ...words]);
const wanted = process.argv.slice(2);
await conformance('install', ...wanted);
const adapters: { name: string; installed_in?: string }[] = JSON.parse(
  (await conformance('adapters', '--json')).stdout,
);

for (const { name, installed_in = '' } of adapters) {
  const source = adapterNamed(name).path;
  if ((wanted.length > 0 && !wanted.includes(name)) || !existsSync(join(source, 'adapter.ts'))) continue;
  // The compiler looks for packages beside the source, so it gets a copy that has them there.
  const scratch = mkdtempSync(join(tmpdir(), 'check-adapters-'));
  // An adapter that lies in the folder of another shares code with it.
  const shared = existsSync(join(dirname(source), 'package.json')) ? dirname(source) : source;
  cpSync(shared, join(scratch, relative('conformance', shared)), { recursive: true });
  const folder = relative('conformance', source);
  symlinkSync(join(installed_in, 'node_modules'), join(scratch, 'node_modules'), 'junction');
  const compilerOptions = {
    incremental: false,
    rootDir: '/',
    tsBuildInfoFile: null,
    typeRoots: [resolve('node_modules/@types')],
    rootDirs: [scratch, resolve('conformance')],
    paths: {
      'harness-spec/adapter': [resolve('schemas/protocol/adapter.ts')],
      'harness-spec/conformance': [resolve('conformance/index.ts')],
    },
  };
  const config = {
    extends: resolve('tsconfig.json'),
    compilerOptions,
    include: [`${folder}/*.ts`, `${folder}/reproduce`],
    exclude: [],
  };
  writeFileSync(join(scratch, 'tsconfig.json'), JSON.stringify(config));
  const { failed } = await execa(resolve('node_modules/.bin/tsc'), {
    cwd: scratch,
    stdio: 'inherit',
    reject: false,
  });
  rmSync(scratch, { recursive: true });
  console.log(`${name}: ${failed ? 'has type errors' : 'ok'}`);
  if (failed) process.exitCode = 1;
}
