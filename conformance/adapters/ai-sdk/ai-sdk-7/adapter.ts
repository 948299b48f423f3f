import { serve } from 'harness-spec/adapter';
import {
  CONCURRENCY,
  declaring,
  declined,
  MODEL_NAME,
  outliveStrayRejections,
  versionOf,
} from '../../library.js';
import { supported, unsupported } from '../declaration.js';
import { disconnect } from '../mcp.js';
import { type Conversation, run } from '../run.js';
import { version7 } from './version.js';

outliveStrayRejections();
await serve<Conversation>({
  runtime: { name: 'ai-sdk-7', version: versionOf('ai') },
  concurrency: CONCURRENCY,
  model_name: MODEL_NAME,
  ...declaring([...supported, 'portable.hooks', 'portable.steering'], {
    ...unsupported,
    ...declined(
      'Its `toolApproval` function can deny a call, but has no time limit, adds no notes and cannot send the model back to work.',
      'hooks.points',
      'hooks.call',
      'hooks.stop',
    ),
  }),
  mcp_transports: ['stdio', 'http'],
  run: (params, host) => run(params, host, version7),
  forget: disconnect,
});
