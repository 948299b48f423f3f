// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the texts are source code.
import { addsResultsTogether, cutsNothing, ignoresDenial, pairsByArrival, sendsNull } from './places.js';

const NEXT = 'cursor = page.nextCursor;';
const NAME = '`m${index}_${tool.name}`';
const USABLE = '({ tool }) => tool.inputSchema && !tool.inputSchema.anyOf';
const CONNECT = 'connect(address).catch(() => [])';
const oneFailureDropsAll = [
  `...mcp_servers.map((address) => ${CONNECT}),`,
  'Promise.all(mcp_servers.map(connect)).catch(() => []),',
];
const keepsOneOfEachName = [
  [NAME, 'tool.name'],
  [
    'return [...OWN_TOOLS, ...mcpTools(servers), ...hosted];',
    'return [...new Map([...OWN_TOOLS, ...mcpTools(servers), ...hosted].map((tool) => [tool.name, tool])).values()];',
  ],
];

export const mcpLists = {
  'every-page-is-read': [[NEXT, '']],
  'empty-page-is-not-the-end': [[NEXT, `if (page.tools.length > 0) ${NEXT}`]],
  'cursor-that-never-moves': [['cursors.add(cursor);', 'cursors.add(undefined);']],
  'illegal-name': [[".replace(/\\W/g, '_')", '']],
  'long-name': [['.slice(0, 64)', '']],
  'names-that-collide': keepsOneOfEachName,
  'same-name-on-two-servers': keepsOneOfEachName,
  'schema-without-properties': [[USABLE, '({ tool }) => tool.inputSchema.properties']],
  'schema-with-references': [
    [
      'arguments: input }); return result',
      'arguments: JSON.parse(JSON.stringify(input, (key, value) => value ?? undefined)) }); return result',
    ],
  ],
  'schema-that-is-a-union': [['&& !tool.inputSchema.anyOf', '']],
  'tool-without-a-schema': [[USABLE, '() => listed.every(({ tool }) => tool.inputSchema)']],
  'server-that-never-starts': [oneFailureDropsAll],
  'list-that-fails': [['if (error) waiting?.reject(new Error(error.message)); else', 'if (!error)']],
  'list-that-changes': [
    [NAME, 'tool.name'],
    ['server.tools = tools;', 'server.tools.push(...tools);'],
  ],
  'only-reviewed-tools': [['tools: reviewed', 'tools: [...reviewed, ...server.tools.slice(1)]']],
  'list-changed-since-review': [
    ["if (digestOf(server.tools) !== snapshot_sha256) throw new Stop('refused');", ''],
  ],
};

const CALL = "await server.request('tools/call', { name: tool.name, arguments: input })";
const CONTENT = 'return result.content.map';
const PING = "if (method === 'ping') return void send({ jsonrpc: '2.0', id, result: {} });";
const UNKNOWN =
  "if (method) return void send({ jsonrpc: '2.0', id, error: { code: -32601, message: 'Unknown method' } });";
const LINES = "createInterface({ input: child.stdout }).on('line', (line) => {";
const triesAgain = [CALL, `${CALL}.catch(async () => ${CALL})`];

export const mcpCalls = {
  'answers-out-of-order': [pairsByArrival],
  'every-text-block': [[CONTENT, 'return result.content.slice(0, 1).map']],
  'error-result': [[CONTENT, `if (result.isError) throw new Error('The tool failed.'); ${CONTENT}`]],
  'protocol-error': [triesAgain],
  'error-without-content': [sendsNull],
  'image-is-not-text': [['`(${block.type})`', 'JSON.stringify(block)']],
  'huge-result': [cutsNothing, ['const newest =', 'return; const newest =']],
  'notifications-during-a-call': [
    [
      'if (method && id === undefined) return;',
      'if (method && id === undefined) return pending.get(lastId).resolve({ content: [] });',
    ],
  ],
  'ping-during-a-call': [[PING, "if (method === 'ping') return pending.get(id).resolve({ content: [] });"]],
  'unknown-request': [[UNKNOWN, 'if (method) return;']],
  'noise-on-stdout': [
    [
      "if (line.startsWith('{')) receive(JSON.parse(line));",
      "if (line.startsWith('{')) receive(JSON.parse(line)); else fail(new Error('Not JSON.'));",
    ],
  ],
  'flood-on-stderr': [["['pipe', 'pipe', 'ignore']", "['pipe', 'pipe', 'pipe']"]],
  'character-split-between-writes': [
    [
      LINES,
      `const text = new PassThrough(); child.stdout.on('data', (bytes) => text.write(String(bytes))); ${LINES.replace('child.stdout', 'text')}`,
    ],
    ['class Stop', "import { PassThrough } from 'node:stream'; class Stop"],
  ],
  'answer-as-event-stream': [
    ["if (response.headers.get('content-type') === 'application/json') return", 'return'],
  ],
  'process-dies-in-a-call': [["fail(new Error('The server has exited.'));", '']],
  'connection-resets-in-a-call': [triesAgain],
  'process-dies-between-calls': [["if (hasExited) throw new Error('The server is gone.');", '']],
  'session-expires': [['if (response.status === 404) return greet().then(() => post(message));', '']],
  'denied-call': [ignoresDenial],
  'cancel-keeps-a-finished-result': addsResultsTogether,
};
