// Other people's programs that the benchmarks run. Each is pinned by a lock file, and installed as adapters are.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AdapterFolder, adapterNamed } from '#dist/conformance/targets/protocol/adapter-folders.js';
import { cacheFolderOf } from '#dist/conformance/targets/protocol/adapter-packages.js';

export const LIBRARIES: readonly AdapterFolder[] = ['ai-sdk', 'langchain', 'openai-agents', 'pi'].map(
  adapterNamed,
);

function peer(name: string): AdapterFolder {
  const path = join('.tools/bench', name);
  return { ...JSON.parse(readFileSync(join(path, 'package.json'), 'utf8')), name, path };
}

export const MCP_PEER = peer('mcp-peer');
export const MOCK_PEER = peer('mock-peer');

export const aimockScript = (): string =>
  join(cacheFolderOf(MOCK_PEER), 'node_modules/@copilotkit/aimock/dist/index.js');

export const mcpScript = (name: 'conformance' | 'server-everything'): string =>
  join(cacheFolderOf(MCP_PEER), 'node_modules/@modelcontextprotocol', name, 'dist/index.js');
