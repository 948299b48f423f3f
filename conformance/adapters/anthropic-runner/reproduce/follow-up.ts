import { promptAfterCutCall } from '../../follow-up-scenarios.js';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { threadOf } from '../plain-use.js';

const use: PlainUse = async (_wire, baseUrl, write) => {
  const thread = threadOf(baseUrl, write);
  await thread.toolRunner({ stream: true });
  thread.append({ role: 'user', content: 'Please go on.' });
  return { text: JSON.stringify((await thread.toolRunner({ stream: true })).content) };
};

await reproduce(use, ['anthropic-messages'], promptAfterCutCall);
