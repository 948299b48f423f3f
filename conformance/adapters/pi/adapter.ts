import { serve } from 'harness-spec/adapter';
import { CONCURRENCY, MODEL_NAME, outliveStrayRejections, versionOf } from '../library.js';
import { request_classes, roles, supported, unsupported } from './declaration.js';
import { run } from './run.js';
import type { Conversation } from './session.js';
import { released } from './version.js';

outliveStrayRejections();
await serve<Conversation>({
  runtime: { name: 'pi', version: versionOf('@mariozechner/pi-coding-agent') },
  concurrency: CONCURRENCY,
  model_name: MODEL_NAME,
  supported,
  unsupported: { ...unsupported, 'portable.mcp': 'This package has no MCP client.' },
  roles,
  request_classes,
  run: (params, host) => run(params, host, released),
});
