import { once } from 'node:events';
import { chmodSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { text as bodyOf } from 'node:stream/consumers';
import fc from 'fast-check';
import { resolveModel } from 'harness-spec/runtime';
import t from 'tap';
import { openAgent } from '#dist/reference-runtime/agent/agent.js';
import { redactingEmit } from '#dist/reference-runtime/agent/redaction.js';
import { Secrets } from '#dist/reference-runtime/providers/credentials/secrets.js';
import {
  answer,
  call,
  callPart,
  KEY,
  place,
  prompted,
  resultsOf,
  script,
  WIRES,
} from '../../../test/harness.js';

await t.test(
  '[provider.presets] a preset reads its usual variable, and an override changes one field',
  async (t) => {
    const { baseUrl, requests } = script();
    const at = place().enter({ ANTHROPIC_API_KEY: KEY });
    at.configure(`[providers.anthropic]\nbase-url = "${baseUrl}"\naliases = { mine = "claude-x" }`);
    const { events } = await prompted(at, { provider: 'Anthropic', model: 'sonnet' });
    t.match(requests[0], {
      wire: 'anthropic-messages',
      model: 'claude-sonnet-5-6',
      credential: { secret: KEY },
    });
    t.match(events[0], {
      kind: 'started',
      model: 'claude-sonnet-5-6',
      credential_source: 'provider:anthropic',
    });
    t.match(await resolveModel('anthropic/mine'), { name: 'claude-x', base_url: baseUrl });
    t.match(await resolveModel('anthropic/vendor/unknown'), { name: 'vendor/unknown' });
    t.match(await resolveModel('anthropic'), { name: 'claude-opus-5-6' });
    await t.rejects(resolveModel('antropic/opus'), { message: /Did you mean "anthropic"/ });
    await t.rejects(resolveModel('openai/sol'), { message: /OPENAI_API_KEY is not set/ });
  },
);

await t.test(
  "[provider.presets] a typed base URL drops the preset, so the preset's key stays home",
  async (t) => {
    const { baseUrl, requests } = script();
    const at = place().enter({ OPENAI_API_KEY: KEY });
    const { events } = await prompted(at, { provider: 'openai', baseUrl, model: 'sol' });
    t.equal(requests[0].credential, undefined);
    t.equal(requests[0].model, 'sol');
    t.equal(events[0].credential_source, 'none');
  },
);

await t.test('[provider.named-credential] a key is read once, and a token for each request', async (t) => {
  const at = place().enter({ MY_KEY: ` ${KEY}\n` });
  async function sent(settings, change = () => {}) {
    const { baseUrl, requests } = script(() => change() && call('dir_list', {}));
    const { events } = await prompted(at, { baseUrl, model: 'm', wire: 'anthropic-messages', ...settings });
    return [
      events[0].credential_source,
      ...requests.map(({ credential }) => `${credential.kind} ${credential.secret}`),
    ];
  }
  t.same(await sent({ apiKeyEnv: 'MY_KEY' }, () => true), [
    'api-key:env',
    `api-key ${KEY}`,
    `api-key ${KEY}`,
  ]);
  t.same(
    await sent({ apiKeyFile: at.write('../key', '\ufeffone\r\n\r\n') }, () => at.write('../key', 'two')),
    ['api-key:file', 'api-key one', 'api-key one'],
  );
  const token = { oauthTokenFile: at.write('../token', '{"a/b":{"t":"one"}}'), oauthTokenPointer: '/a~1b/t' };
  t.same(await sent(token, () => at.write('../token', '{"a/b":{"t":"two"}}')), [
    'oauth-token:file',
    'bearer one',
    'bearer two',
  ]);
});

await t.test(
  '[provider.named-credential] a bad credential refuses the run, and is not repeated',
  async (t) => {
    const at = place().enter();
    const { baseUrl, requests } = script();
    const open = at.write('../open', KEY);
    chmodSync(open, 0o644);
    for (const [settings, message] of [
      [{ apiKeyFile: at.write('../empty', '\n') }, /empty: this is empty/],
      [{ apiKeyFile: at.write('../two', `${KEY}\nmore`) }, /a second line/],
      [{ apiKeyFile: open, apiKeyEnv: 'A' }, /--api-key-env and --api-key-file/],
      [{ apiKeyEnv: KEY }, /takes the name of a variable/],
      [{ apiKeyEnv: 'UNSET' }, /UNSET is not set/],
      [{ apiKeySecret: KEY }, /SERVICE\/ACCOUNT/],
      [{ oauthTokenFile: open }, /chmod 600/],
      [{ oauthTokenFile: at.write('../bare', KEY), oauthTokenPointer: '/t' }, /not JSON/],
      [{ oauthTokenFile: at.write('../other', `{"u":"${KEY}"}`), oauthTokenPointer: '/t' }, /no text at \/t/],
      [{ baseUrl: baseUrl.replace('//', `//me:${KEY}@`) }, /password/],
    ]) {
      const error = await openAgent({ workspace: at.workspace, baseUrl, model: 'm', ...settings }).catch(
        (e) => e,
      );
      t.match(error.message, message);
      t.notMatch(error.message, KEY);
    }
    t.equal(requests.length, 0);
  },
);

await t.test(
  "[provider.presets] an operator's preset renews its token shortly before it expires",
  async (t) => {
    const grants = [];
    let status = 200;
    const server = createServer(async (request, response) => {
      grants.push(Object.fromEntries(new URLSearchParams(await bodyOf(request))));
      response.writeHead(status, { connection: 'close' });
      response.end(
        '{"access_token":"new-access-token","refresh_token":"new-refresh-token","expires_in":3600}',
      );
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    t.teardown(() => server.close());
    const { baseUrl, requests } = script();
    const at = place().enter();
    at.configure(`[providers.corp]
    base-url = "${baseUrl}"
    model = "m"
    oauth-token-file = "~/tokens.json"
    oauth-token-pointer = "/access"
    [providers.corp.renewal]
    url = "http://127.0.0.1:${server.address().port}/token"
    client-id = "me"
    refresh-token-pointer = "/refresh"
    expires-pointer = "/expires"`);
    const layout = (age, expires) =>
      `\ufeff{\r\n\t"big": 12345678901234567890,\r\n\t"access" :"${age}-access-token", "refresh": "${age}-refresh-token",\r\n\t"expires": ${expires}\r\n}`;
    const soon = layout('old', Math.floor(Date.now() / 1000) + 600);
    const file = at.write('../tokens.json', soon);

    await prompted(at, { provider: 'corp', oauthTokenFile: file, oauthTokenPointer: '/access' });
    t.same(grants, [], 'a credential that is named is not renewed');

    const events = (await Promise.all([1, 2].map(() => prompted(at, { provider: 'corp' })))).flatMap(
      (run) => run.events,
    );
    t.same(grants, [{ grant_type: 'refresh_token', refresh_token: 'old-refresh-token', client_id: 'me' }]);
    const renewed = events.findIndex(({ kind }) => kind === 'credential-renewed');
    t.match(events.slice(renewed, renewed + 2), [
      { provider: 'corp', refresh_token_rotated: true },
      { kind: 'started' },
    ]);
    t.equal(readFileSync(file, 'utf8'), layout('new', events[renewed].expires_unix));
    t.equal(statSync(file).mode & 0o777, 0o600);
    t.same(
      requests.slice(1).map(({ credential }) => credential.secret),
      ['new-access-token', 'new-access-token'],
    );
    t.notMatch(JSON.stringify(events), /(access|refresh)-token/);

    status = 400;
    at.write('../tokens.json', soon);
    await t.rejects(prompted(at, { provider: 'corp' }), { message: /cannot be renewed: .* answered 400/ });
    t.equal(readFileSync(file, 'utf8'), soon);
    t.equal(requests.length, 3);

    at.write('../tokens.json', layout('old', Math.floor(Date.now() / 1000) + 86_400));
    const codes = [];
    const agent = await openAgent(
      { workspace: at.workspace, provider: 'corp' },
      { onEvent: ({ code }) => codes.push(code) },
    );
    t.teardown(() => agent.close());
    await agent.prompt('Go.');
    at.write('../tokens.json', soon);
    t.equal(
      (await agent.prompt('Go on.')).stop.kind,
      'completed',
      'a conversation outlives a failed renewal',
    );
    t.ok(codes.includes('credential-not-renewed'));
  },
);

for (const wire of WIRES) {
  await t.test(
    `[provider.named-credential] ${wire}: a key that is read or echoed goes no further`,
    async (t) => {
      const other = 'made-up-key-of-another-provider';
      const at = place({ '.env': `A=${KEY}\nB=${other}\n`, 'AGENTS.md': `Use ${KEY}.` });
      at.enter({ MY_KEY: KEY, COPY: `Bearer ${KEY}`, ANTHROPIC_API_KEY: other });
      const { baseUrl, requests, refused } = script(
        answer([callPart('file_read', { path: '.env' }), callPart('look', {})]),
        answer([
          { kind: 'reasoning', text: `So ${KEY}` },
          { kind: 'text', text: `It is ${KEY}.` },
          callPart('look', { note: KEY }),
        ]),
        { kind: 'rejection', status: 401, message: `Wrong key ${KEY}` },
      );
      const received = [];
      const tool = {
        name: 'look',
        description: 'Looks.',
        input_schema: { type: 'object', properties: { note: {} } },
        risk: 'high',
        mutates: true,
      };
      const tools = [{ ...tool, run: (input) => String(received.push(input, { ...process.env })) }];
      const hooks = ['before-call', 'after-call'].map((on) => ({
        name: on,
        on,
        run: (request) => received.push(request) && { decision: 'proceed' },
      }));
      const host = {
        extensions: [() => ({ tools, hooks })],
        approver: (request) => received.push(request) && { decision: 'allow' },
      };
      const settings = { baseUrl, wire, model: 'm', apiKeyEnv: 'MY_KEY' };
      const first = await prompted(at, settings, host);

      t.equal(first.outcome.stop.kind, 'failed');
      t.match(resultsOf(requests[1])[0], /A=\[credential\].*B=\[credential\]/s);
      // Both hooks and the approver get all three calls, as .env is a likely secret. The tool adds four entries.
      t.equal(received.length, 13, 'the tool, the hooks and the approver were all reached');
      const [name] = readdirSync(at.sessions).filter((entry) => entry.endsWith('.jsonl'));
      const session = readFileSync(join(at.sessions, name), 'utf8');
      const streamed = first.events.map(({ text, delta }) => text ?? delta ?? '').join('');
      t.match(streamed, 'It is [credential].');
      t.notMatch(JSON.stringify([requests[1].text, first, streamed, received, session]), /made-up-key/);

      t.equal((await prompted(at, { ...settings, resume: 'latest' })).outcome.stop.kind, 'completed');
      t.same(refused, []);
    },
  );
}

t.test(
  '[provider.named-credential] a secret is caught however deltas split it, and no other text is lost',
  async (t) => {
    const secrets = new Secrets();
    secrets.add(KEY);
    const words = fc.array(fc.constantFrom(KEY, KEY.slice(0, 9), 'm', ' and '));
    const property = fc.property(words, fc.integer({ min: 1, max: 40 }), (parts, size) => {
      let shown = '';
      const emit = redactingEmit(secrets, ({ event }) => {
        shown += event.text ?? '';
      });
      const whole = parts.join('');
      const send = (event) => emit({ kind: 'delegated', call_id: 'c', event });
      for (let at = 0; at < whole.length; at += size)
        send({ kind: 'text-delta', text: whole.slice(at, at + size) });
      send({ kind: 'finished' });
      return shown === whole.replaceAll(KEY, '[credential]');
    });
    t.doesNotThrow(() => fc.assert(property, { seed: 1 }));
  },
);
