import { MemorySaver } from '@langchain/langgraph';
import { createMiddleware } from 'langchain';
import { promptAfterCancel } from '../../follow-up-scenarios.js';
import { ALL_WIRES, type PlainUse, reproduce } from '../../reproduction.js';
import { ask } from '../plain-use.js';

const interrupted =
  (how: 'throws' | 'aborts'): PlainUse =>
  async (wire, baseUrl, write) => {
    const checkpointer = new MemorySaver();
    const controller = new AbortController();
    const hook = createMiddleware({
      name: 'hook',
      wrapToolCall(request, proceed) {
        if (how === 'throws') throw new Error('The hook crashed.');
        controller.abort();
        return proceed(request);
      },
    });
    await ask(wire, baseUrl, write, { checkpointer, middleware: [hook], signal: controller.signal }).catch(
      () => {},
    );
    return ask(wire, baseUrl, write, { checkpointer });
  };

await reproduce(interrupted('throws'), ALL_WIRES, {
  ...promptAfterCancel,
  fixture: 'portable/hooks/hook-crashes',
  fault: 'a call whose middleware threw got no result, and the provider refused the next prompt',
});
await reproduce(interrupted('aborts'), ALL_WIRES, {
  ...promptAfterCancel,
  fixture: 'portable/hooks/cancel-during-a-hook',
});
