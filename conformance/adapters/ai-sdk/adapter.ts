import { serve } from 'harness-spec/adapter';
import {
  CONCURRENCY,
  declaring,
  declined,
  MODEL_NAME,
  outliveStrayRejections,
  versionOf,
} from '../library.js';
import { supported, unsupported } from './declaration.js';
import { disconnect } from './mcp.js';
import { type Conversation, run, type Version } from './run.js';

/** Each step lists the messages of all the steps so far. */
const version6: Version = () => ({
  messagesAfter: (sent, steps) => [...sent, ...(steps.at(-1)?.response.messages ?? [])],
});

outliveStrayRejections();
await serve<Conversation>({
  runtime: { name: 'ai-sdk', version: versionOf('ai') },
  concurrency: CONCURRENCY,
  model_name: MODEL_NAME,
  ...declaring(supported, {
    ...unsupported,
    ...declined(
      'Its callbacks watch a call or an ending, and cannot block it.',
      'hooks.points',
      'hooks.call',
      'hooks.stop',
      'portable.hooks',
    ),
    'portable.steering': 'It takes no message during a call.',
  }),
  mcp_transports: ['stdio', 'http'],
  run: (params, host) => run(params, host, version6),
  forget: disconnect,
});
