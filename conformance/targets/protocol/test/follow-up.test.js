import { pathToFileURL } from 'node:url';
import t from 'tap';
import { conformance, folderWith } from '../../../test/support.js';

t.test('an adapter that keeps no conversation is told how to, in the same words each time', async (t) => {
  const cwd = folderWith({
    'adapter.mjs': `import { serve } from '${pathToFileURL('dist/schemas/protocol/adapter.js')}';
      await serve({
        runtime: { name: 'forgetful', version: '1' },
        supported: ['wire.openai-chat', 'loop.follow-up'],
        run: async () => ({ stop: { kind: 'completed' }, output: '' }),
      });`,
  });
  const words = ['run', '--filter', 'loop.follow-up', '--wire', 'openai-chat', '--json'];
  const { stdout } = await conformance([...words, '--runtime', 'node adapter.mjs'], { cwd });
  const errored = JSON.parse(stdout).results.filter(({ status }) => status === 'errored');
  t.ok(errored.length > 1);
  t.equal(new Set(errored.map(({ reason }) => reason)).size, 1);
  t.match(errored[0].reason, /host\.keep.*host\.earlier/);
});
