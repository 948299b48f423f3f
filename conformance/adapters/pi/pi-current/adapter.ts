import { serve } from 'harness-spec/adapter';
import { CONCURRENCY, outliveStrayRejections, versionOf } from '../../library.js';
import { roles, supported, unsupported } from '../declaration.js';
import { run } from '../run.js';
import type { Conversation } from '../session.js';
import { current } from './version.js';

outliveStrayRejections();
await serve<Conversation>({
  runtime: { name: 'pi-current', version: versionOf('@earendil-works/pi-coding-agent') },
  concurrency: CONCURRENCY,
  supported: [...supported, 'portable.mcp'],
  unsupported,
  roles,
  mcp_transports: ['stdio', 'http'],
  run: (params, host) => run(params, host, current),
  // The event makes the extension close its servers.
  forget: ({ open }) => void open?.extensionRunner.emit({ type: 'session_shutdown', reason: 'quit' }),
});
