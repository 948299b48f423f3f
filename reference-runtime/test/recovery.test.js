import t from 'tap';
import { verify } from '#dist/conformance/authoring/verify/verify.js';
import { answer, call, callPart, say, WIRES } from './harness.js';
import { throughLibrary } from './through-library.js';

const OVERFLOW = { kind: 'rejection', status: 400, overflow: true };
const files = { big: 'word\n'.repeat(8000) };
const reading = () => call('file_read', { path: 'big' });

t.test('verify accepts the log of an overflow, and of a run that makes no progress', async (t) => {
  const runs = {
    completed: await throughLibrary([reading(), OVERFLOW], { files }),
    failed: await throughLibrary([OVERFLOW]),
    'no-progress': await throughLibrary([1, 2, 3, 4].map(reading), { files, limits: { max_repeats: 2 } }),
  };
  for (const [stop, { events }] of Object.entries(runs))
    t.match(verify(events.map((event) => JSON.stringify(event)).join('\n'), 'log').runs, [
      { status: 'allowed', stop },
    ]);
});

const nested = `{"path":${'['.repeat(20_000)}${']'.repeat(20_000)}}`;
const withArguments = (written) => answer([{ ...callPart('file_read', {}), arguments: written }]);
const ODD_REPLIES = {
  nothing: () => answer([]),
  'only reasoning': () => answer([{ kind: 'reasoning', text: 'Hm.' }]),
  'half of a character': () => say('Half \ud83d of it.'),
  'half of a character in its arguments': () => withArguments('{"path":"\\ud83d"}'),
  'arguments nested 20,000 deep': () => withArguments(nested),
  'a number that is too large': () => withArguments('{"path":1e999}'),
  'a call with no name': () => call('', {}),
};

t.test('arguments that are nested too deep fail their call, and not the run', async (t) => {
  const { stop, events } = await throughLibrary([withArguments(nested)]);
  t.same(
    [stop.kind, events.find(({ kind }) => kind === 'tool-completed').outcome],
    ['completed', 'malformed'],
  );
});

for (const [name, reply] of Object.entries(ODD_REPLIES))
  t.test(`a conversation goes on after a reply of ${name}`, async (t) => {
    for (const wire of WIRES) {
      const setup = { wire, limits: { max_repeats: 5 }, timing: { back_off_ms: 1 } };
      const ran = await throughLibrary([reply()], setup);
      const next = await ran.followUp([call('dir_list', {})], setup);
      t.same(next.stop, { kind: 'completed' }, wire);
    }
  });
