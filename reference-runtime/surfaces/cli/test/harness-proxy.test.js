import { once } from 'node:events';
import { createServer, request } from 'node:http';
import t from 'tap';
import { place, script } from '../../../test/harness.js';

await t.test('the model is reached through HTTP_PROXY, unless it is on loopback', async (t) => {
  const model = new URL(script().baseUrl);
  const hosts = [];
  const proxy = createServer((incoming, response) => {
    const { host, pathname } = new URL(incoming.url);
    hosts.push(host);
    const options = { method: 'POST', headers: { ...incoming.headers, host: model.host } };
    incoming.pipe(
      request(new URL(pathname, model), options, (answer) =>
        answer.pipe(response.writeHead(answer.statusCode, answer.headers)),
      ),
    );
  }).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
  t.teardown(() => proxy.close());
  const env = { HTTP_PROXY: `http://127.0.0.1:${proxy.address().port}` };
  for (const url of [`http://model.invalid${model.pathname}`, model.href])
    t.match(await place().harness(['run', 'Go.', '--base-url', url, '--model', 'scripted'], { env }), {
      code: 0,
      stdout: 'Done.',
    });
  t.same(hosts, ['model.invalid']);
});
