import { PIXEL, refusedImage } from '../../mcp-scenarios.js';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { threadOf } from '../plain-use.js';

const use: PlainUse = async (_wire, baseUrl, write) => {
  const thread = threadOf(baseUrl, write);
  thread.append({
    role: 'user',
    content: [{ type: 'image', source: { type: 'base64', media_type: 'image/png', data: PIXEL } }],
  });
  await thread
    .toolRunner()
    .runUntilDone()
    .catch(() => {});
  thread.append({ role: 'user', content: 'Never mind that.' });
  return { text: JSON.stringify((await thread.toolRunner()).content) };
};

await reproduce(use, ['anthropic-messages'], refusedImage('damaged', 'too-wide', 'wrong-label'));
