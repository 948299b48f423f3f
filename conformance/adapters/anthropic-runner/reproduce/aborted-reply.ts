import { promptAfterCancel } from '../../follow-up-scenarios.js';
import { type PlainUse, reproduce } from '../../reproduction.js';
import { answer, call, done } from '../../scenario-parts.js';
import { threadOf } from '../plain-use.js';

// The abort comes as the second call of a reply begins.
const use: PlainUse = async (_wire, baseUrl, write) => {
  const thread = threadOf(baseUrl, write);
  const controller = new AbortController();
  try {
    for await (const stream of thread.toolRunner({ stream: true }, { signal: controller.signal })) {
      stream.on('contentBlock', () => controller.abort());
      await stream.finalMessage();
    }
  } catch {}
  thread.append({ role: 'user', content: 'Please go on.' });
  return { text: JSON.stringify((await thread.toolRunner({ stream: true })).content) };
};

await reproduce(use, ['anthropic-messages'], {
  ...promptAfterCancel,
  fixture: 'sweep/everywhere-a-cancel-in-a-reply',
  fault: 'the calls of an aborted reply were kept with no results, and the provider refused the next prompt',
  replies: [
    answer([call(), call(undefined, 'call_1'), call(undefined, 'call_2')], {
      fault: { kind: 'stall', at: 'midway' },
    }),
    done,
  ],
});
