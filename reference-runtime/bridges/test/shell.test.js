import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import { call, place, script } from '../../test/harness.js';
import { appServer, LOOKUP } from './client.js';

await t.test(
  "[bridge.tool-round-trip] a script calls the client's tool, and the client is asked about its write",
  async (t) => {
    const at = place();
    const client = await appServer(at, [
      ...script(call('shell', { script: 'tool lookup > found' })).flags,
      '--shell',
      '--write',
    ]);
    const turn = await client.turn(await client.thread({ dynamicTools: [LOOKUP] }));
    const { callId } = await client.answer('item/tool/call', {
      success: true,
      contentItems: [{ type: 'inputText', text: 'hoot' }],
    });
    const { itemId } = await client.answer('item/fileChange/requestApproval', { decision: 'accept' });
    await turn.ending();
    t.match(
      turn.items().filter(({ status }) => status === 'completed'),
      [{ id: callId }, { id: itemId }, { command: /^shell / }],
    );
    t.match(readFileSync(join(at.workspace, 'found'), 'utf8'), 'hoot');
    await client.leave();
  },
);
