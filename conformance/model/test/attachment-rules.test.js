import t from 'tap';
import { damagedImage, samplePdf, samplePng } from '#dist/conformance/chapters/portable/case/sample-files.js';
import { startScriptedModel } from '#dist/conformance/model/server.js';

const model = await startScriptedModel();
t.teardown(() => model.close());

const png = (width = 8, height = 8) => samplePng(width, height).toString('base64');
const [PNG, PDF, DAMAGED] = [png(), samplePdf().toString('base64'), damagedImage().toString('base64')];
const MB = 1024 * 1024;
const ofLength = (length) => Buffer.concat([samplePng(8, 8)], (length / 4) * 3).toString('base64');
const url = (type, data) => `data:${type};base64,${data}`;

/** Each row: a rule, the last request that it accepts, and the first that it refuses. */
function check(wire, rows) {
  t.test(wire, async (t) => {
    for (const [name, legal, illegal] of rows) {
      const rule = `${wire}/${name}`;
      const seen = [];
      const { baseUrlFor } = model.open({
        server: { enforces: [rule] },
        reply: (request) => seen.push(request) && { kind: 'answer', parts: [], finish: 'complete' },
        refused: (request) => seen.push(request),
      });
      const statuses = [];
      for (const [path, body] of [legal, illegal]) {
        const response = await fetch(baseUrlFor(wire) + path, { method: 'POST', body: JSON.stringify(body) });
        await response.text();
        statuses.push(response.status);
      }
      t.same(
        [statuses, seen.map(({ violations }) => violations[0]?.rule)],
        [
          [200, 400],
          [undefined, rule],
        ],
        name,
      );
      t.ok(seen[0].attachments.length > 0, 'the script is given the bytes');
    }
  });
}

{
  const ask = (...messages) => ['/messages', { model: 'm', max_tokens: 16, messages }];
  const user = (...content) => ask({ role: 'user', content });
  const image = (data = PNG, media_type = 'image/png', type = 'image') => ({
    type,
    source: { type: 'base64', media_type, data },
  });
  const document = (data, type = 'application/pdf') => image(data, type, 'document');
  const many = (count, last = image()) => user(...Array(count - 1).fill(image()), last);
  const result = (is_error) =>
    ask(
      { role: 'user', content: 'Go.' },
      { role: 'assistant', content: [{ type: 'tool_use', id: 'a', name: 'look', input: {} }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: 'a', is_error, content: [image()] }] },
    );
  check('anthropic-messages', [
    ['attachment-type', user(image()), user(image(PNG, 'image/jpg'))],
    ['attachment-type', user(document(PDF)), user(document(PDF, 'text/csv'))],
    ['attachment-mislabelled', user(image()), user(image(PNG, 'image/jpeg'))],
    ['attachment-unreadable', user(image()), user(image(DAMAGED))],
    ['attachment-unreadable', user(image()), user(image(''))],
    ['attachment-unreadable', user(document(PDF)), user(document(PNG))],
    ['attachment-size', user(image(ofLength(10 * MB))), user(image(ofLength(10 * MB + 4)))],
    ['attachment-older-size', user(image(ofLength(5 * MB))), user(image(ofLength(5 * MB + 4)))],
    ['attachment-side', user(image(png(8000))), user(image(png(8, 8001)))],
    ['attachment-side', many(20, image(png(2001))), many(21, image(png(2001)))],
    ['attachment-side', many(21, image(png(2000))), many(21, image(png(2001)))],
    ['attachment-count', many(600), many(601)],
    ['attachment-smaller-count', many(100), many(101)],
    ['image-in-error-result', result(false), result(true)],
  ]);
}

{
  const from = (role, part) => ['/chat/completions', { model: 'm', messages: [{ role, content: [part] }] }];
  const image = (type, data, role = 'user') =>
    from(role, { type: 'image_url', image_url: { url: url(type, data) } });
  const file = (file_data) => from('user', { type: 'file', file: { filename: 'a.pdf', file_data } });
  check('openai-chat', [
    ['image-outside-user-message', image('image/png', PNG), image('image/png', PNG, 'assistant')],
    ['attachment-type', image('image/jpeg', PNG), image('application/pdf', PDF)],
    ['attachment-unreadable', image('image/png', PNG), image('image/png', DAMAGED)],
    ['attachment-file', file(url('application/pdf', PDF)), file(url('text/plain', PDF))],
  ]);
}

{
  const user = (part) => ['/responses', { model: 'm', input: [{ role: 'user', content: [part] }] }];
  const image = (type, data) => user({ type: 'input_image', image_url: url(type, data) });
  const file = (file_data) => user({ type: 'input_file', filename: 'a', file_data });
  check('openai-responses', [
    [
      'chat-image-part',
      image('image/png', PNG),
      user({ type: 'image_url', image_url: { url: url('image/png', PNG) } }),
    ],
    ['attachment-type', image('image/jpeg', PNG), image('application/pdf', PDF)],
    ['attachment-type', image('image/png', PNG), image('image/png', '')],
    ['attachment-unreadable', image('image/png', PNG), image('image/png', DAMAGED)],
    ['file-not-data-url', file(url('application/pdf', PDF)), file(PDF)],
    ['attachment-file', file(url('text/plain', PDF)), file(url('audio/mpeg', PDF))],
  ]);
}

{
  const ask = (name, ...contents) => [`/v1beta/models/${name}:generateContent`, { contents }];
  const image = (mime_type, data) => ask('m', { parts: [{ inline_data: { mime_type, data } }] });
  const parts = [{ inlineData: { mimeType: 'image/png', data: PNG } }];
  const result = (name) =>
    ask(
      name,
      { role: 'user', parts: [{ text: 'Go.' }] },
      {
        role: 'model',
        parts: [{ functionCall: { name: 'look' }, thoughtSignature: 'skip_thought_signature_validator' }],
      },
      { role: 'user', parts: [{ functionResponse: { name: 'look', response: {}, parts } }] },
    );
  check('gemini', [
    ['attachment-type', image('image/jpeg', PNG), image('png', PNG)],
    ['attachment-unreadable', image('image/png', PNG), image('image/png', DAMAGED)],
    ['image-in-result', result('gemini-3-flash'), result('gemini-2.5-flash')],
  ]);
}
