// No test can cut the power, so this one watches when a session waits for the disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import t from 'tap';
import { call, place, prompted, script } from '../../test/harness.js';

t.test(
  'a session is on the disk before each change and at the end, and no reader waits for it',
  async (t) => {
    const at = place({ a: '' }).enter();
    const { baseUrl } = script(call('file_read', { path: 'a' }), call('file_write', { path: 'b', text: '' }));
    const syncs = [];
    t.capture(fs, 'fdatasyncSync', () => {
      const file = fs.readdirSync(at.sessions).find((name) => name.endsWith('.jsonl'));
      const last = fs.readFileSync(`${at.sessions}/${file}`, 'utf8').trim().split('\n').at(-1);
      syncs.push([JSON.parse(last).kind, fs.existsSync(`${at.workspace}/b`)]);
    });
    syncBuiltinESMExports();
    await prompted(at, { baseUrl, model: 'm', write: true, approveUpTo: 'medium' });
    t.strictSame(syncs, [
      ['call-started', false],
      ['spend', true],
    ]);
  },
);
