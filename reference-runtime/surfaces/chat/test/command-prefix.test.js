import t from 'tap';
import { prefixOf } from '#dist/reference-runtime/surfaces/chat/command-prefix.js';

t.test('a prefix is a program and its subcommand', async (t) => {
  t.same(prefixOf(['git', 'status', '--short']), ['git', 'status']);
  t.same(prefixOf(['npm', 'run', 'lint', '--', '--fix']), ['npm', 'run', 'lint']);
});

t.test('a program alone, and whatever may hold a second command, has none', async (t) => {
  for (const argv of [
    ['git'],
    ['npm', 'run'],
    ['node', '-e', '1'],
    ['git', '-c', 'alias.x=y', 'status'],
    ['git', 'status', '&&', 'ls'],
    ['git', 'status', 'a;b'],
    ['npm', 'test', '$(ls)'],
    ['/bin/bash', 'script'],
    ['env', 'ls'],
    ['npm', 'exec', 'ls'],
    ['git', 'bisect', 'run', 'sh'],
  ])
    t.equal(prefixOf(argv), undefined, argv.join(' '));
});
