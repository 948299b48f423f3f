// The wires against the scripted model, which refuses what the providers refuse.
import t from 'tap';
import { startScriptedModel } from '#dist/conformance/model/server.js';
import { openWire } from '#dist/reference-runtime/providers/open-wire.js';

const WIRES = ['openai-responses', 'openai-chat', 'anthropic-messages'];
const model = await startScriptedModel();
t.teardown(() => model.close());

const prompt = { kind: 'user', text: 'Hi' };
const tools = [{ name: 'read', description: 'Reads.', input_schema: { oneOf: [{ required: ['path'] }] } }];
const text = { kind: 'text', text: 'Héllo 😀, and welcome.' };
const call = { kind: 'call', id: 'call_1', name: 'read', arguments: '{"path": "é.txt"}' };
const answer = (parts, rest) => ({ kind: 'answer', parts, finish: 'complete', ...rest });

/** The model gives these replies in order, and then plain text. */
function conversation(...replies) {
  const requests = [];
  const { baseUrl } = model.open({
    reply(request) {
      requests.push(request);
      return replies.shift() ?? answer([text]);
    },
  });
  async function ask(name, request) {
    const wire = await openWire(name, {
      baseUrl,
      credential: async () => ({ kind: 'api-key', secret: 'made-up' }),
    });
    const { signal } = new AbortController();
    return wire({ model: 'asked', items: [prompt], tools, idleMs: 60_000, signal, onDelta() {}, ...request });
  }
  return { requests, ask };
}

for (const name of WIRES) {
  const once = (reply) => conversation(reply).ask(name);

  await t.test(
    `${name}: a turn arrives whole in small pieces, and every wire can go on from it`,
    async (t) => {
      const thoughts = [
        { kind: 'reasoning', text: ' Hm.\n' },
        { kind: 'reasoning', text: '' },
        { kind: 'reasoning', text: 'Hidden', redacted: true },
      ];
      const usage = { input_tokens: 100, output_tokens: 7, cached_input_tokens: 60 };
      const { requests, ask } = conversation(
        answer([...thoughts, text, call], { usage, model: 'used', chunkBytes: 7, noise: true }),
      );
      const streamed = {};
      const onDelta = ({ kind, call_id = kind, text, delta }) => {
        streamed[call_id] = (streamed[call_id] ?? '') + (text ?? delta);
      };
      const first = await ask(name, {
        instructions: 'Be brief.',
        forcedTool: 'read',
        maxOutputTokens: 99,
        onDelta,
      });
      t.has(requests[0], {
        instructions: 'Be brief.',
        forcedTool: 'read',
        maxOutputTokens: 99,
        stream: true,
      });
      t.has(first, { finish: 'complete', model: 'used', usage });
      t.has(streamed, { 'text-delta': text.text, call_1: call.arguments });
      t.has(first.items.slice(-2), [text, { kind: 'call', call_id: 'call_1', arguments: call.arguments }]);

      const items = [prompt, ...first.items, { kind: 'result', call_id: 'call_1', text: '', failed: true }];
      for (const next of WIRES) {
        t.has(await ask(next, { items }), { finish: 'complete' }, next);
        const kinds = requests.at(-1).history.map(({ kind }) => kind);
        t.strictSame(
          kinds.filter((kind) => kind !== 'reasoning'),
          ['user', 'assistant', 'call', 'result'],
        );
        if (next !== 'openai-chat') t.equal(kinds.length - 4, next === name ? thoughts.length : 0);
      }
    },
  );

  await t.test(`${name}: each ending has its finish, and broken arguments stay broken`, async (t) => {
    const cut = await once(answer([{ ...call, arguments: '{"path": "a' }], { finish: 'max-tokens' }));
    t.has(cut, { finish: 'cut-short', reason: 'max_output_tokens', items: [{ arguments: '{"path": "a' }] });
    t.notOk('usage' in cut);
    t.has(await once(answer([text], { finish: 'refusal' })), { finish: 'refusal', items: [text] });
    // Messages reports a filter as a refusal.
    const filtered =
      name === 'anthropic-messages'
        ? { finish: 'refusal' }
        : { finish: 'cut-short', reason: 'content_filter' };
    t.has(await once(answer([text], { finish: 'content-filter' })), filtered);
  });

  await t.test(`${name}: no fault at any point gives a response`, async (t) => {
    for (const at of ['opening', 'midway', 'end']) {
      const broken = (fault) => once(answer([text, call], { fault: { at, ...fault } }));
      const afterOutput = at !== 'opening';
      t.has(await broken({ kind: 'early-end' }), { source: 'connection', code: 'early-end', afterOutput });
      t.has(await broken({ kind: 'reset' }), { source: 'connection' });
      for (const shape of ['flat', 'nested', 'failed']) {
        const failure = await broken({ kind: 'stream-error', transient: true, shape });
        t.match(failure, { source: 'stream', code: /^(server|overloaded|api)_error$/, afterOutput });
      }
    }
  });

  await t.test(`${name}: an overflow has the common code`, async (t) => {
    const failure = await once({ kind: 'rejection', status: 400, overflow: true });
    t.has(failure, { source: 'status', status: 400, code: 'context_length_exceeded' });
  });
}

await t.test('a paused turn on Messages can be continued, or left for a new prompt', async (t) => {
  const { requests, ask } = conversation(answer([text, { kind: 'server-tool' }], { finish: 'paused' }));
  const paused = await ask('anthropic-messages');
  t.equal(paused.finish, 'paused');
  const resumed = await ask('anthropic-messages', { items: [prompt, ...paused.items] });
  t.equal(requests.at(-1).history.at(-1).kind, 'server-tool');
  for (const rest of [[prompt], [...resumed.items, prompt]]) {
    t.has(await ask('anthropic-messages', { items: [prompt, ...paused.items, ...rest] }), {
      finish: 'complete',
    });
  }
});
