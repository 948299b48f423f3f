import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import Ajv from 'ajv';
import t from 'tap';
import { adapterNamed } from '#dist/conformance/targets/protocol/adapter-folders.js';
import { installedPackages } from '#dist/conformance/targets/protocol/adapter-packages.js';
import { MANIFEST } from '#dist/reference-runtime/surfaces/app-server/manifest.js';
import { place } from '../../test/harness.js';
import { tour } from './tour.js';

const OFFLINE = fileURLToPath(new URL('../../../.tools/offline', import.meta.url));
const adapter = adapterNamed('codex');
const codex = join(await installedPackages(adapter), 'node_modules/@openai/codex/bin/codex.js');
const at = place();
const generate = ['app-server', 'generate-json-schema', '--experimental', '--out', '.'];
const generated = await at.launch(OFFLINE, [process.execPath, codex, ...generate]).ended;
if (generated.code !== 0) throw new Error(generated.stderr);

const schemaOf = (name) => JSON.parse(readFileSync(join(at.workspace, `${name}.json`), 'utf8'));
const ajv = new Ajv({ strict: false, validateFormats: false });
const checkers = new Map();
function problemsWith(name, value) {
  if (!checkers.has(name)) checkers.set(name, ajv.compile(schemaOf(name)));
  const check = checkers.get(name);
  return check(value) ? [] : [{ name, value, errors: check.errors.slice(0, 3) }];
}

/** The answer to `thread/start` is a `ThreadStartResponse`. */
const responseTo = (method) =>
  `${method === 'initialize' ? 'v1' : 'v2'}/${method.replace(/(?:^|\/)(.)/g, (_, letter) => letter.toUpperCase())}Response`;

const client = await tour();
t.teardown(client.leave);

await t.test('[bridge.method-inventory] every message fits the schemas that Codex generates', async (t) => {
  t.equal(MANIFEST.protocol_version, adapter.dependencies['@openai/codex']);
  const problemsOf = (message) =>
    message.method
      ? problemsWith('id' in message ? 'ServerRequest' : 'ServerNotification', message)
      : problemsWith(responseTo(client.asked.get(message.id)), message.result);
  t.same(client.received.flatMap(problemsOf), []);
  const started = client.received.find(({ method }) => method === 'item/started');
  t.equal(
    problemsOf({ ...started, params: { ...started.params, item: { type: 'fileChange' } } }).length,
    1,
    'a broken one does not',
  );
});

await t.test(
  '[bridge.method-inventory] the manifest names only methods of Codex, and all its others are refused',
  async (t) => {
    const methods = schemaOf('ClientRequest').oneOf.map(({ properties }) => properties.method.enum[0]);
    t.same(
      [...MANIFEST.served, ...Object.keys(MANIFEST.refused)].filter((method) => !methods.includes(method)),
      [],
    );
    const known = [];
    for (const method of methods)
      if ((await client.request(method)).error?.code !== -32601) known.push(method);
    t.same(known.sort(), MANIFEST.served.toSorted());
  },
);
