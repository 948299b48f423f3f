// The scripted model has one transient error for each wire. These are the others that Anthropic's SDK names.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { run } from 'harness-spec/runtime';
import t from 'tap';

async function requestsAfter(type) {
  let requests = 0;
  const server = createServer((request, response) => {
    requests++;
    request.resume();
    response.writeHead(200, { 'content-type': 'text/event-stream' });
    response.end(
      `event: error\ndata: ${JSON.stringify({ type: 'error', error: { type, message: 'No.' } })}\n\n`,
    );
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const base_url = `http://127.0.0.1:${server.address().port}/v1`;
  await run({
    model: { wire: 'anthropic-messages', base_url, api_key: 'key', name: 'any' },
    input: 'Hi',
    timing: { max_retries: 1, back_off_ms: 1 },
  });
  server.close().closeAllConnections();
  return requests;
}

await t.test('an error inside a stream is retried when its HTTP twin would be', async (t) => {
  for (const type of ['rate_limit_error', 'timeout_error', 'api_error', 'overloaded_error'])
    t.equal(await requestsAfter(type), 2, type);
  for (const type of ['invalid_request_error', 'billing_error', 'permission_error'])
    t.equal(await requestsAfter(type), 1, type);
});
