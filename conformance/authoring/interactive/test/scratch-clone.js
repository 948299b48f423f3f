// A copy of the clone to edit, and a command that stays up in it.
import { EventEmitter, once } from 'node:events';
import { cpSync, mkdtempSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { execaNode } from 'execa';

const PARTS = [
  'package.json',
  'tsconfig.json',
  'dist',
  'schemas',
  'spec',
  'reference-runtime',
  'conformance',
];
export const REQUEST_CHART = 'spec/loop/charts/request.ts';

/** Its suite is two fixtures. Without `.tools`, it is like an installed package. */
export function scratchClone(t, { installed = false } = {}) {
  const root = mkdtempSync(join(tmpdir(), 'clone-'));
  const fixtures = ['fixtures/retry/rate-limit.yaml', 'fixtures/core/tool-round.yaml'];
  const filter = (path) => !/\/(node_modules|test)$/.test(path);
  for (const part of [...PARTS, ...fixtures, ...(installed ? [] : ['.tools/build.ts'])])
    cpSync(part, join(root, part), { recursive: true, preserveTimestamps: true, filter });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'));
  const commands = [];
  t.teardown(async () => {
    await Promise.all(commands.map((command) => command.kill() && command));
    rmSync(root, { recursive: true });
  });

  /** As many editors do: to another file, which then takes the name. */
  function write(file, text) {
    writeFileSync(join(root, `${file}~`), text);
    renameSync(join(root, `${file}~`), join(root, file));
  }

  function edit(file, before, after) {
    const text = readFileSync(join(root, file), 'utf8');
    if (!text.includes(before)) throw new Error(`${file} does not hold ${before}`);
    write(file, text.replace(before, after));
  }

  function start(...words) {
    const options = { cwd: root, all: true, reject: false, nodeOptions: [] };
    const command = execaNode('dist/conformance/cli/main.js', words, options);
    const arrivals = new EventEmitter();
    let unread = '';
    commands.push(command);
    command.all.on('data', (chunk) => {
      unread += chunk;
      arrivals.emit('data');
    });
    /** Gives all that was printed since the last call, up to the end of the match. */
    async function until(pattern) {
      while (!pattern.test(unread))
        if (!Array.isArray(await Promise.race([once(arrivals, 'data'), command])))
          throw new Error(`it ended before ${pattern}:\n${unread}`);
      const { index, 0: match } = pattern.exec(unread);
      const read = unread.slice(0, index + match.length);
      unread = unread.slice(read.length);
      return read;
    }
    return { command, until };
  }

  return { root, write, edit, start, remove: (file) => rmSync(join(root, file)) };
}
