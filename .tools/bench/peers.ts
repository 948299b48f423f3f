// Other people's programs that the benchmarks run. Each is pinned by a lock file, and installed as adapters are.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type AdapterFolder, adapterNamed } from '#dist/conformance/targets/protocol/adapter-folders.js';
import { cacheFolderOf } from '#dist/conformance/targets/protocol/adapter-packages.js';

export const LIBRARIES: readonly AdapterFolder[] = ['ai-sdk', 'langchain', 'openai-agents', 'pi'].map(
  adapterNamed,
);

const path = '.tools/bench/mcp-peer';
export const MCP_PEER: AdapterFolder = {
  ...JSON.parse(readFileSync(join(path, 'package.json'), 'utf8')),
  name: 'mcp-peer',
  path,
};

export const mcpScript = (name: 'conformance' | 'server-everything'): string =>
  join(cacheFolderOf(MCP_PEER), 'node_modules/@modelcontextprotocol', name, 'dist/index.js');
