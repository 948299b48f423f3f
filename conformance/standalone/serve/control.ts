// The control API, for tests that are not in JavaScript.
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { ModelReport, ModelScript } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { MAX_FILE_BYTES } from '../../../schemas/load/read-text.js';
import { parseYaml } from '../../../schemas/load/source.js';
import { readBody } from '../../model/read-body.js';
import { pathOf } from '../kit/paths.js';
import { scriptIn } from './load-script.js';

interface Controls {
  play(script: ModelScript): void;
  report(): ModelReport;
}

/** A web page can point a name of its own at loopback, and must not read the prompts. */
const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/i;

async function answer(controls: Controls, incoming: IncomingMessage): Promise<[number, object]> {
  if (!LOOPBACK_HOST.test(incoming.headers.host ?? ''))
    return [403, { error: 'The control API answers only under the names 127.0.0.1 and localhost.' }];
  const route = `${incoming.method} ${pathOf(incoming.url)}`;
  if (route === 'GET /control/report') return [200, controls.report()];
  if (route !== 'PUT /control/script')
    return [404, { error: 'The control API has PUT /control/script and GET /control/report.' }];
  const bytes = await readBody(incoming);
  if (!bytes || bytes.length > MAX_FILE_BYTES)
    return [413, { error: `A script may have at most ${MAX_FILE_BYTES} bytes.` }];
  try {
    const script = scriptIn(parseYaml(new TextDecoder().decode(bytes), 'the script'));
    controls.play(script);
    return [200, { replies: script.model.length }];
  } catch (error) {
    if (error instanceof InputError) return [400, { error: error.message }];
    throw error;
  }
}

export async function serveControl(
  controls: Controls,
  incoming: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const [status, body] = await answer(controls, incoming);
  response.writeHead(status, { 'content-type': 'application/json' }).end(`${JSON.stringify(body)}\n`);
}
