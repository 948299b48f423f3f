import { serve } from 'harness-spec/adapter';
import { CONCURRENCY, MODEL_NAME, outliveStrayRejections, versionOf } from '../../library.js';
import { request_classes, roles, supported, unsupported } from '../declaration.js';
import { run } from '../run.js';
import type { Conversation } from '../session.js';
import { current } from './version.js';

outliveStrayRejections();
await serve<Conversation>({
  runtime: { name: 'pi-current', version: versionOf('@earendil-works/pi-coding-agent') },
  concurrency: CONCURRENCY,
  model_name: MODEL_NAME,
  supported: [...supported, 'portable.mcp'],
  unsupported,
  roles,
  request_classes,
  mcp_transports: ['stdio', 'http'],
  run: (params, host) => run(params, host, current),
  // The event makes the extension close its servers.
  forget: ({ open }) => void open?.extensionRunner.emit({ type: 'session_shutdown', reason: 'quit' }),
});
