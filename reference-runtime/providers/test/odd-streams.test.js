// Streams and errors that are not what the wire promises, as servers that imitate a provider send them.
import t from 'tap';
import { providerFault } from '#dist/reference-runtime/providers/kit/failure.js';
import { codec as messages } from '#dist/reference-runtime/providers/wires/anthropic-messages/index.js';
import { codec as chat } from '#dist/reference-runtime/providers/wires/openai-chat/index.js';
import { codec as responses } from '#dist/reference-runtime/providers/wires/openai-responses/index.js';

const read = (codec, events) => codec.read(events, 'm', () => {}, { host: 'here', dialect: {} });
const callsIn = ({ items }) => items.map((call) => `${call.name} ${call.arguments}`);
const chatReply = (pieces, finish_reason = 'tool_calls') =>
  read(chat, [
    ...pieces.map(([name, sent, id = '']) => ({
      choices: [{ delta: { tool_calls: [{ index: 0, id, function: { name, arguments: sent } }] } }],
    })),
    { choices: [{ delta: {}, finish_reason }] },
  ]);

await t.test('arguments are read whether they come as text or as an object', async (t) => {
  for (const sent of [{ at: 1 }, '{"at":1}']) {
    const output = [{ type: 'function_call', call_id: 'c', name: 'look', arguments: sent }];
    const replies = [
      chatReply([['look', sent]]),
      read(responses, [{ type: 'response.completed', response: { output } }]),
      read(messages, [
        {
          type: 'content_block_start',
          index: 0,
          content_block: { type: 'tool_use', id: 'c', name: 'look', input: sent },
        },
        { type: 'content_block_stop', index: 0 },
        { type: 'message_delta', delta: { stop_reason: 'tool_use' } },
        { type: 'message_stop' },
      ]),
    ];
    for (const reply of replies) t.same(callsIn(await reply), ['look {"at":1}']);
  }
});

await t.test('calls with one index and no ids are told apart, and one call is never split', async (t) => {
  const rows = [
    [
      [
        ['a', '{"n":1}'],
        ['a', '{"n":2}'],
      ],
      ['a {"n":1}', 'a {"n":2}'],
    ],
    [
      [
        ['a', ''],
        ['b', ''],
      ],
      ['a ', 'b '],
    ],
    [
      [
        ['a', '{"n":'],
        ['', '1}'],
        ['a', ''],
        ['', '{"n":2}'],
      ],
      ['a {"n":1}', 'a {"n":2}'],
    ],
    [
      [
        ['a', '{"n":'],
        ['a', '{"m":1}'],
        ['a', '}'],
        ['a', ''],
      ],
      ['a {"n":{"m":1}}'],
    ],
    [
      [
        ['a', '{"n":"}'],
        ['', '{"}'],
      ],
      ['a {"n":"}{"}'],
    ],
    [
      [
        ['a', '{}', 'c'],
        ['', '{}'],
      ],
      ['a {}{}'],
    ],
  ];
  for (const [pieces, calls] of rows) t.same(callsIn(await chatReply(pieces)), calls);
});

await t.test("a finish reason counts by its meaning, in any server's word", async (t) => {
  for (const word of ['eos', 'eos_token', 'end_turn', 'end', 'STOP', 'stop_sequence', 'tool_use', 'COMPLETE'])
    t.has(await chatReply([], word), { finish: 'complete' }, word);
  for (const word of ['length', 'model_length', 'MAX_TOKENS'])
    t.has(await chatReply([], word), { finish: 'cut-short', reason: 'max_output_tokens' }, word);
  for (const word of ['abort', 'error', 'incomplete'])
    t.has(await chatReply([], word), { finish: 'cut-short', reason: word }, word);
});

await t.test("a gateway's error keeps the reason of the server behind it", async (t) => {
  const wrapped = (raw) =>
    providerFault({ error: { message: 'Provider returned error', code: 400, metadata: { raw } } });
  for (const raw of ['No such model.', { error: 'No such model.' }])
    t.match(wrapped(raw).message, 'No such model.');
  t.equal(wrapped('prompt is too long').code, 'context_length_exceeded');
});
