// The reference behind a relay that copies each store's logs into a folder, since the runner deletes its stores.
import { spawn } from 'node:child_process';
import { copyFileSync, existsSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { referenceLaunch } from '#dist/conformance/targets/protocol/launches.js';

const [kept, ...flags] = process.argv.slice(2);
const { command, args } = referenceLaunch();
const reference = spawn(command, [...args, ...flags], { stdio: ['pipe', 'pipe', 'inherit'] });
/** By the id of a request after which a store is at rest. */
const stores = new Map();
const ruleFolders = new Map();

createInterface({ input: reference.stdout }).on('line', (line) => {
  const { id, method } = JSON.parse(line);
  const { run_id, folder } = (!method && stores.get(id)) || {};
  for (const name of folder ? ['audit.jsonl', 'rules.jsonl', 'journal.jsonl'] : [])
    if (existsSync(join(folder, name))) copyFileSync(join(folder, name), join(kept, `${run_id}-${name}`));
  console.log(line);
});
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params: { run_id, folder, store } = {} } = JSON.parse(line);
  if (method === 'rules/open') ruleFolders.set(run_id, folder);
  if (method === 'rules/close' || store)
    stores.set(id, { run_id, folder: store?.home ?? ruleFolders.get(run_id) });
  reference.stdin.write(`${line}\n`);
}
reference.stdin.end();
