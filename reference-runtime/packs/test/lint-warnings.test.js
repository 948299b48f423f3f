import { readdirSync } from 'node:fs';
import t from 'tap';
import { lintPack } from '#dist/schemas/packs/read-pack.js';
import { edited, gold } from './support.js';

const lint = (t, edit) => lintPack(edited(t, 'linked-channel', edit));
const comment = (fields) => (surface) => Object.assign(surface.commands.comment, fields);

t.test('no gold pack has a warning', async (t) => {
  t.same(
    readdirSync(gold('.')).flatMap((name) => lintPack(gold(name)).warnings),
    [],
  );
});

t.test('a likely slip is a warning, and the pack still installs', async (t) => {
  const slips = [
    ...['{{body}}', '{{ body }}', `$\{body}`, '$body', '<body>'].map((body) => [
      'placeholder-syntax',
      comment({ body: { body } }),
    ]),
    ['placeholder-syntax', comment({ path: '/repos/{owner}/{repo}/issues/:number' })],
    ['placeholder-syntax', (s) => Object.assign(s.adapter.headers, { 'X-Key': '{token}' })],
    ['unused-input', comment({ body: {} })],
    ['rounded-number', comment({ body: { body: '{body}', team: 2 ** 60 } })],
    ['unknown-keyword', (s) => Object.assign(s.commands.list.input, { requird: [] })],
    ['unknown-keyword', (s) => Object.assign(s.commands.list.input.properties.count, { maximun: 5 })],
    ['bad-prefix', (s) => Object.assign(s.binding.credentials.token, { prefix: 'Bearer' })],
    [
      'no-method',
      (s) =>
        Object.assign(s.commands.comment, { method: undefined, body: undefined, query: { a: '{body}' } }),
    ],
    ['unmarked-destructive', comment({ method: 'DELETE' })],
  ];
  for (const [code, edit] of slips) {
    const { pack, warnings } = lint(t, edit);
    t.same([pack?.surface.id, ...warnings.map((one) => one.code)], ['github-issues', code], code);
  }
});

t.test('the remedy for a missing rule is a safe rule', async (t) => {
  const remedy = (name, call) =>
    lint(t, (s) => Object.assign(s.commands, { [name]: { description: 'x', path: '/x', ...call } }))
      .problems[0].remedy;
  t.match(remedy('delete'), '{"access": "write", "land": "private", "confirm": true, "destructive": true}');
  t.match(remedy('star', { method: 'PUT' }), '{"access": "write", "land": "private", "confirm": true}');
  t.match(remedy('show'), '"access": "read"');
});

t.test('a pack that fits no class is told the nearest, and the least change', async (t) => {
  const { problems } = lint(t, (surface, policy) => {
    surface.binding.mode = 'host';
    policy.commands.comment.confirm = false;
  });
  t.same(
    problems.map(({ remedy }) => remedy),
    [
      'It fits no class. The nearest is gated-write: set "confirm": true for "comment". To stay linked-channel, give the binding "mode": "principal".',
    ],
  );
});
