// The reference against what other vendors' servers say, and against names that one wire or another refuses.
import t from 'tap';
import { startScriptedModel } from '#dist/conformance/model/server.js';
import { providerFault } from '#dist/reference-runtime/providers/kit/failure.js';
import { openWire } from '#dist/reference-runtime/providers/open-wire.js';
import { presetNamed, presetsOf } from '#dist/reference-runtime/providers/presets.js';
import { dialects } from '#dist/spec/dialects/dialects.js';

const model = await startScriptedModel();
t.teardown(() => model.close());

/** The model calls the first tool that it is offered, with each of its properties. */
async function ask(name, request, dialect) {
  let seen;
  const endpoint = model.open({
    server: { dialect },
    reply(asked) {
      seen = asked;
      const parts = asked.tools.slice(0, 1).map(({ name, schema }) => {
        const input = Object.fromEntries(Object.keys(schema.properties).map((key) => [key, 1]));
        return { kind: 'call', id: 'c', name, arguments: JSON.stringify(input) };
      });
      return { kind: 'answer', parts, finish: 'complete' };
    },
  });
  const wire = await openWire(name, {
    baseUrl: endpoint.baseUrlFor(name),
    dialect,
    credential: async () => {},
  });
  const { signal } = new AbortController();
  const outcome = await wire({
    model: 'm',
    items: [user],
    tools: [],
    idleMs: 60_000,
    signal,
    onDelta() {},
    ...request,
  });
  return { outcome, seen };
}
const user = { kind: 'user', text: 'Hi' };
const round = (call_id, name) => [
  { kind: 'call', call_id, name, arguments: '{}' },
  { kind: 'result', call_id, text: 'ok', failed: false },
];

await t.test('a name or key that the wire refuses has a stand-in, and calls are mapped back', async (t) => {
  const tools = [{ name: '2fa', description: '', input_schema: { properties: { 'filter[id]': {} } } }];
  for (const wire of ['anthropic-messages', 'gemini']) {
    const { outcome } = await ask(wire, { tools });
    t.has(outcome.items.at(-1), { name: '2fa', arguments: '{"filter[id]":1}' }, wire);
  }
});

await t.test('an id goes back as it came, unless this server would refuse it', async (t) => {
  const items = [user, ...round('functions.t:0', 'multi_tool_use.parallel'), ...round('b', '')];
  t.equal((await ask('openai-chat', { items })).seen.history[1].id, 'functions.t:0');
  for (const [wire, dialect] of [
    ['anthropic-messages'],
    ['openai-responses'],
    ['gemini'],
    ['openai-chat', 'mistral'],
    ['openai-chat', 'deepseek'],
    ['openai-chat', 'gemini-chat'],
  ]) {
    t.has(
      (await ask(wire, { items, maxOutputTokens: 15 }, dialect)).outcome,
      { kind: 'response' },
      dialect ?? wire,
    );
  }
});

await t.test('reasoning goes back only to the server that sent it', async (t) => {
  const foreign = {
    kind: 'opaque',
    wire: 'openai-chat',
    content: { reasoning_content: 'Hm', server: 'other.example' },
  };
  t.notMatch(
    (await ask('openai-chat', { items: [user, foreign, ...round('a', 't')] })).seen.text,
    /reasoning|server|store/,
  );
});

await t.test('an overflow is known in any wording, and throttling is not taken for one', async (t) => {
  const codeOf = (message) => providerFault({ error: { message } }).code;
  for (const message of [
    ...Object.values(dialects).flatMap(({ overflow }) => overflow ?? []),
    'prompt is too long: 9 tokens > 8 maximum',
    'input length and `max_tokens` exceed context limit',
    'Your input exceeds the context window of this model',
    "Requested token count exceeds the model's maximum context length",
    'Input tokens exceed the configured limit of 8 tokens',
    'The input token count exceeds the maximum number of tokens allowed 8.',
    'Input is too long for requested model',
    "The input (9 tokens) is longer than the model's context length (8 tokens)",
    'Input length 9 exceeds the maximum allowed input length of 8 tokens',
    'prompt token count of 9 exceeds the limit of 8',
    'tokens to keep from the initial prompt is greater than the context length',
    'Your request exceeded model token limit: 8',
    'context window exceeds limit',
    'Prompt too long',
    'Prompt exceeds max length',
    'Range of input length should be [1, 8]',
    'Context Window exceeded for given call',
    'Prompt has 9 tokens, but the configured context size is 8 tokens',
    "the model's context length is only 8 tokens",
  ])
    t.equal(codeOf(message), 'context_length_exceeded', message);
  t.equal(codeOf('Too many tokens, please wait before trying again.'), 'malformed');
});

await t.test('a number as a code is read as a status', async (t) => {
  const codes = [429, 502, 400].map((code) => providerFault({ error: { code, message: 'No.' } }).code);
  t.strictSame(codes, ['rate_limit_exceeded', 'server_error', 'http_400']);
});

await t.test("each dialect has a preset, whose key does not go to a table's own host unasked", async (t) => {
  for (const name of Object.keys(dialects)) t.equal(presetNamed(presetsOf({}), name).dialect, name);
  const groq = (more) =>
    presetNamed(presetsOf({ providers: { groq: { 'base-url': 'https://example.com', ...more } } }), 'groq');
  t.strictSame([groq().wire, groq().credential], ['openai-responses', undefined]);
  t.has(groq({ dialect: 'groq' }), { wire: 'openai-chat', credential: { place: 'GROQ_API_KEY' } });
});
