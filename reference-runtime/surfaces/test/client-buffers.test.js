// The files of an editor that offers them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { call, KEY, place } from '../../test/harness.js';
import { editor } from './editor.js';

const at = place();
const clientCapabilities = { fs: { readTextFile: true, writeTextFile: true } };
const client = await editor(at, ['--api-key-env', 'KEY', '--write'], { env: { KEY }, clientCapabilities });
t.teardown(client.leave);

await t.test(
  '[bridge.acp] a read and an edit see what is not yet saved, and a file that the editor lacks comes from the disk',
  async (t) => {
    const written = [];
    writeFileSync(join(at.workspace, 'open.js'), 'limit = 10;\n');
    writeFileSync(join(at.workspace, 'closed.js'), 'on disk\n');
    client.incoming.on('message', ({ id, method, params }) => {
      if (method === 'fs/write_text_file') client.send({ id, result: written.push(params.content) && {} });
      if (method !== 'fs/read_text_file') return;
      const isOpen = params.path.endsWith('open.js');
      client.send({
        id,
        ...(isOpen
          ? { result: { content: 'limit = 20; // typed\n' } }
          : { error: { code: -32002, message: 'No.' } }),
      });
    });
    const replies = [
      call('file_read', { path: 'open.js' }),
      call('file_read', { path: 'closed.js' }),
      call('file_edit', { path: 'open.js', old: '20', new: '30' }),
    ];
    const { results } = await client.play(replies, { answers: ['allow'] });
    t.match(results, [/typed/, /on disk/]);
    t.strictSame(written, ['limit = 30; // typed\n']);
    t.equal(
      readFileSync(join(at.workspace, 'open.js'), 'utf8'),
      'limit = 10;\n',
      'saving is left to the editor',
    );
  },
);
