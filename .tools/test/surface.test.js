import t from 'tap';
import { tsImport } from 'tsx/esm/api';

const { breaks } = await tsImport('../surface/compare.ts', import.meta.url);
const { describeSchema } = await tsImport('../surface/schemas.ts', import.meta.url);

function surfaceOf(schema) {
  const surface = new Map();
  describeSchema(surface, 'Note', schema);
  return surface;
}
const text = { type: 'string', maxLength: 10 };
const note = (properties, rest) => ({
  type: 'object',
  required: ['id'],
  properties: { id: text, tone: { enum: ['dry', 'warm'] }, ...properties },
  ...rest,
});
const broken = (schema) => breaks(surfaceOf(note()), surfaceOf(schema));

t.test('a removal or a narrowing is a break', async (t) => {
  t.same(broken({ ...note(), properties: { id: text } }), ['Note.tone is gone']);
  t.same(broken(note({ tone: { enum: ['dry'] } })), ['Note.tone has lost "=warm"']);
  t.same(broken(note({ id: { ...text, maxLength: 9 } })), ['Note.id is now "only maxLength 9"']);
  t.same(broken(note({}, { required: ['id', 'tone'] })), ['Note.tone is now "required"']);
  t.same(broken(note({}, { required: [] })), ['Note.id has lost "required"']);
  t.same(broken(note({ at: text }, { required: ['id', 'at'] })), ['Note.at is new and required']);
  t.same(broken(note({}, { additionalProperties: false })), ['Note is now "only known keys"']);
});

t.test('an addition or a widening is none', async (t) => {
  t.same(broken(note({ reply: note(), tone: { enum: ['dry', 'warm', 'cold'] } })), []);
  t.same(broken(note({ id: { ...text, maxLength: 11, description: 'Its name.' } })), []);
  t.same(broken(note({ id: { anyOf: [{ type: 'string' }, { type: 'null' }] } })), []);
});
