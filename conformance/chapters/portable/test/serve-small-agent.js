// Serves the small agent. If the model's name is the name of a fault, that run has the fault.
import { readFileSync } from 'node:fs';
import { serve } from 'harness-spec/adapter';
import { parse as parseToml } from 'smol-toml';
import { digestOf } from '#dist/schemas/load/canonical.js';
import { checkerFor } from '#dist/schemas/load/user-schema.js';
import { capabilities } from '#dist/spec/catalogue.js';
import { patchedSource } from '../../../test/faults/fault.js';
import { faults } from './faults/index.js';

const SOURCE = readFileSync(new URL('small-agent.js', import.meta.url), 'utf8');

// A fault may leave work behind that fails once its case is over.
process.on('unhandledRejection', () => {});

await serve({
  runtime: { name: 'small-agent', version: '1' },
  supported: [...capabilities.keys()],
  concurrency: 100,
  mcp_transports: ['http', 'stdio'],
  roles: {
    read: { tool: 'read', arguments: { path: '{{path}}' } },
    edit: { tool: 'edit', arguments: { path: '{{path}}', old: '{{old}}', text: '{{new}}' } },
    write: { tool: 'write', arguments: { path: '{{path}}', text: '{{content}}' } },
    shell: { tool: 'shell', arguments: { command: '{{command}}' } },
    delegate: { tool: 'delegate', arguments: { task: '{{task}}' } },
  },
  async run(params, host) {
    const { name } = params.model;
    const source = patchedSource({ name, edits: faults[name] ?? [] }, SOURCE);
    const { serveRun } = await import(`data:text/javascript,${encodeURIComponent(source)}`);
    return serveRun(params, host, { parseToml, digestOf, checkerFor });
  },
});
