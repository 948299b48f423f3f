import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { execa } from 'execa';

const here = (path) => fileURLToPath(new URL(path, import.meta.url));

export const conformance = (args, options) =>
  execa(process.execPath, [here('../../dist/conformance/cli/main.js'), ...args], {
    reject: false,
    ...options,
  });

/** One of the runtimes in ./runtimes, for `runSuite`. After `small-loop` comes the name of a fault, if any. */
export const testRuntime = (name, ...args) => ({
  label: name,
  command: process.execPath,
  args: [here(`./runtimes/${name === 'small-loop' && args.length > 0 ? 'faulty-loop' : name}.js`), ...args],
  environment: () => ({ PATH: process.env.PATH }),
});

/** The same, for `--runtime`. */
export const commandLine = ({ command, args }) => [command, ...args].map((word) => `'${word}'`).join(' ');

const scratch = mkdtempSync(join(tmpdir(), 'harness-spec-test-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true }));

export function folderWith(files = {}) {
  const folder = mkdtempSync(join(scratch, '_'));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}
