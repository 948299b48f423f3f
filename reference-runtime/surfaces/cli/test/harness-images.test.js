import t from 'tap';
import { samplePdf, samplePng } from '#dist/conformance/chapters/portable/case/sample-files.js';
import { run } from '#dist/reference-runtime/index.js';
import { readAttachment } from '#dist/reference-runtime/support/attachment-file.js';
import { mentionedAttachments } from '#dist/reference-runtime/surfaces/chat/mentions.js';
import { elideResults } from '#dist/spec/history/compaction.js';
import { totalBytes } from '#dist/spec/history/text.js';
import { call, place, say, script, WIRES } from '../../../test/harness.js';

const [PNG, OTHER, PDF] = [samplePng(96, 64), samplePng(64, 96), samplePdf()];
const attached = (bytes, name = 'a.png') => ({
  media_type: 'image/png',
  data: bytes.toString('base64'),
  name,
});
const bytesIn = ({ attachments }) => attachments.map(({ bytes }) => bytes);
const refusal = { kind: 'rejection', status: 400, message: 'This model is text only.' };

function ask({ baseUrl }, options, wire = 'openai-chat') {
  const base_url = wire === 'gemini' ? baseUrl.replace(/\/v1$/, '') : baseUrl;
  return run({ model: { wire, base_url, name: 'm' }, input: 'Look.', ...options });
}

await t.test('--attach and file_read show their bytes, and a resumed session still has them', async (t) => {
  const at = place({ 'shot.jpg': PNG, 'bill.pdf': PDF, 'notes.txt': 'GIF89a is a format.' });
  const model = script(call('file_read', { path: 'bill.pdf' }), call('file_read', { path: 'notes.txt' }));
  const harness = (...args) => at.harness(['run', ...model.flags, '--wire', 'anthropic-messages', ...args]);
  t.match(await harness('--attach', 'shot.jpg', 'Look.'), { code: 0 });
  t.match(await harness('--resume', 'latest', 'Again.'), { code: 0 });
  const last = model.requests.at(-1);
  t.same(model.refused, []);
  t.same(bytesIn(last), [PNG, PDF]);
  t.match(last.text, 'GIF89a is a format.');
  t.throws(() => readAttachment(`${at.workspace}/notes.txt`), /notes.txt cannot be attached/);
});

await t.test("every wire carries a prompt's image, and the PDF of a tool that failed", async (t) => {
  const result = { output: '', failed: true, attachments: [attached(PDF, 'a.pdf')] };
  const tool = {
    name: 'look',
    description: 'Looks.',
    input_schema: { type: 'object' },
    risk: 'low',
    mutates: false,
  };
  for (const wire of WIRES) {
    const model = script(call('look', {}));
    await ask(model, { attachments: [attached(PNG)], tools: [{ ...tool, run: () => result }] }, wire);
    t.same([model.refused, bytesIn(model.requests.at(-1))], [[], [PNG, PDF]], wire);
  }
});

await t.test(
  'a refusal in any words costs the newest image, and the older ones only if it must',
  async (t) => {
    const continues = await ask(script(), { attachments: [attached(PNG)] });
    const again = async (...replies) => {
      const [model, warnings] = [script(...replies), []];
      const onEvent = ({ kind, message }) => kind === 'warning' && warnings.push(message);
      const { stop, conversation } = await ask(model, {
        continues,
        attachments: [attached(OTHER, 'b.png')],
        onEvent,
      });
      const kept = conversation.flatMap(({ attachments = [] }) => attachments.map(({ name }) => name));
      return { stop: stop.kind, kept, warnings, told: model.requests.at(-1).history.at(-1).text };
    };
    const newest = await again(refusal, say('Fine.'));
    t.match(newest, {
      stop: 'completed',
      warnings: [/not shown b.png.*text only/],
      told: /b.png is not shown/,
    });
    t.same(newest.kept, ['a.png']);
    t.same((await again(refusal, refusal, say('Fine.'))).kept, []);
    const unrelated = await again(refusal, refusal, refusal);
    t.same([unrelated.stop, unrelated.kept, unrelated.warnings], ['failed', ['a.png', 'b.png'], []]);
  },
);

await t.test('a large image counts as an image, and compaction says that it has dropped one', async (t) => {
  const result = (call_id) => ({
    kind: 'result',
    call_id,
    text: '',
    failed: false,
    attachments: [attached(Buffer.alloc(1e6))],
  });
  const items = [result('a'), result('b')];
  t.ok(totalBytes(items) < 20_000);
  const [old, newest] = elideResults(items, 1, 0);
  t.match(old, { text: /a.png is not shown/, attachments: undefined });
  t.equal(newest, items[1]);
});

await t.test('in a chat, @ attaches only the images and PDFs that exist', async (t) => {
  const at = place();
  const [plain, spaced] = [at.write('a.PNG', PNG), at.write('my bill.pdf', PDF), at.write('a.txt', 'text')];
  t.same(
    mentionedAttachments('Is @a.PNG, or @"my bill.pdf", in @a.txt? Ask me@a.PNG of @gone.png.', at.workspace),
    [plain, spaced],
  );
});
