// node .tools/test/docs/run-page.js PAGE, under .tools/offline: follows a page from top to bottom as a reader would.
// Prints a line of JSON for each example, with its `fault` or the reason why it was `unrun`.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { FAILING, REPLACED, UNRUN } from './exceptions.js';
import { fileOf } from './files.js';
import { BEFORE } from './givens.js';
import { tokensOf } from './markdown.js';
import { completed } from './program.js';
import { openProject } from './project.js';
import { firstMissing, statementsOf } from './shell.js';

const [page] = process.argv.slice(2);
const project = await openProject();
const waiting = new Set(BEFORE[page]);
const servers = [];
const replaced = (script) => REPLACED.reduce((text, [what, by]) => text.replace(what, by), script);

async function run(script, codes = [0]) {
  const { exitCode, all } = await project.start(replaced(script));
  if (!codes.includes(exitCode)) throw new Error(`${script}\nexited ${exitCode}:\n${all.slice(-2000)}`);
  return all;
}

async function example(text, work) {
  const began = performance.now();
  const result = { example: text.split('\n')[0], unrun: UNRUN.find(([pattern]) => pattern.test(text))?.[1] };
  try {
    for (const given of waiting) if (given[0].test(text) && waiting.delete(given)) await run(given[1]);
    if (!result.unrun) await work();
  } catch (error) {
    result.fault = error.message;
  }
  console.log(JSON.stringify({ ...result, ms: Math.round(performance.now() - began) }));
}

/** It stays up for the rest of the page. */
async function serve(line) {
  const server = project.start(line);
  const ended = await Promise.race([server, once(server.stdout, 'data')]);
  if (!Array.isArray(ended)) throw new Error(ended.all);
  servers.push(server);
}

async function statement({ line, shown }) {
  if (/^(hcp serve|conformance model)/.test(line)) return serve(line);
  const mayFail = FAILING.test(line) || /FAILED|forbids/.test(shown?.join() ?? '');
  const output = await run(line.replace(/^curl /, '$&--fail '), mayFail ? [0, 1] : [0]);
  if (/ [1-9]\d* errored/.test(output)) throw new Error(output);
  const missing = firstMissing(shown ?? [], output);
  if (missing) throw new Error(`the page shows\n${missing}\nbut the output is\n${output}`);
}

/** Each `# PATH` is followed by a line to take out and the one to put in. */
function edit({ text }) {
  for (const [, path, before, after] of text.matchAll(/^# ([^\s,]+).*\n- *(.*)\n\+ *(.*)/gm)) {
    const source = readFileSync(join(project.folder, path), 'utf8');
    if (!source.includes(before)) throw new Error(`${path} does not hold: ${before}`);
    project.write(path, source.replace(before, after));
  }
}

async function program(block) {
  const file = `example.${block.lang}`;
  project.write(file, completed(block));
  await run(`node ${block.lang === 'ts' ? '--import tsx' : ''} ${file}`);
}

async function file(block, lead) {
  const kind = fileOf(block, lead);
  if (!kind) throw new Error('no loader is known for this block: add its kind to files.js');
  project.write(kind.path, `${kind.text ?? block.text}\n`);
  await run(kind.check);
  if (kind.settings) project.configure(kind.settings);
}

const WAYS = { js: program, ts: program, diff: edit };
let lead = '';
for (const block of tokensOf(page, 'code', 'paragraph')) {
  project.rewind();
  if (block.type === 'paragraph') lead = block.text;
  else if (['sh', 'console'].includes(block.lang))
    for (const one of statementsOf(block)) await example(one.line, () => statement(one));
  else if (!['mermaid', 'text'].includes(block.lang))
    await example(block.text, () => (WAYS[block.lang] ?? file)(block, lead));
}
for (const server of servers) process.kill(-server.pid);
await Promise.all(servers);
await project.close();
