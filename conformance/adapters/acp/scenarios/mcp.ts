// Faults of ACP agents as clients of MCP servers.
import { setTimeout as sleep } from 'node:timers/promises';
import { lastResults, lastText, offered, says } from './parts.js';
import type { ServerSetup } from './plain-server.js';
import type { AgentScenario } from './reproduction.js';

export const stdioServerIgnored: AgentScenario = {
  fault: 'session/new named a stdio server, and its tool was never offered',
  async play(agent) {
    await agent.start({ tools: { lookup: says('Found.') }, transport: 'stdio' });
    await sleep(3000);
    const stop = await agent.prompt('Hello.');
    return { shows: stop === 'end_turn' && offered(agent).length === 0, stop };
  },
};

export const failedCallIsCompleted: AgentScenario = {
  fault: 'a tool answered isError, and its call was reported as completed',
  async play(agent) {
    await agent.start({ tools: { build: () => ({ ...says('No compiler.')(), isError: true }) } });
    agent.replies.push(agent.calls('build'));
    await agent.prompt('Build it.');
    const statuses = agent.updates.flatMap(({ toolCallId, status }) => (toolCallId && status) || []);
    return { shows: statuses.at(-1) === 'completed', statuses };
  },
};

export const firstPageOnly: AgentScenario = {
  fault: 'a server listed three tools on two pages, and the last was never offered',
  async play(agent) {
    await agent.start({ tools: { one: says('1'), two: says('2'), three: says('3') }, pageSize: 2 });
    await agent.prompt('Hello.');
    const tools = offered(agent);
    return { shows: tools.length === 2, tools };
  },
};

export const collidingNames: AgentScenario = {
  fault: 'a server listed orders.list and orders_list, and only one was offered',
  async play(agent) {
    await agent.start({ tools: { 'orders.list': says('1'), orders_list: says('2') } });
    await agent.prompt('Hello.');
    const tools = offered(agent);
    return { shows: tools.length === 1, tools };
  },
};

const losesResult = (cause: string, setup: ServerSetup, result = 'Order 4711.'): AgentScenario => ({
  fault: `${cause}, and the model did not get the tool's result`,
  async play(agent) {
    await agent.start({ tools: { order: says(result) }, ...setup });
    agent.replies.push(agent.calls('order'));
    const stop = await agent.prompt('Order it.', 25_000);
    return { shows: !lastText(agent).includes('4711'), stop, ran: agent.toolsRun, told: lastResults(agent) };
  },
});

export const halfCharacterLosesResult = losesResult(
  'a result ended in half a character',
  {},
  'Order 4711 \ud83d',
);
export const noiseLosesServer = losesResult('a server printed a line of text before each message', {
  transport: 'stdio',
  prelude: `const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (line) => write('Server running on stdio\\n' + line)`,
});
export const stderrBlocksServer = losesResult('a server wrote a megabyte to stderr', {
  transport: 'stdio',
  prelude: `process.stdin.on('data', (line) => String(line).includes('tools/call') &&
    require('node:child_process').execSync('head -c 1000000 /dev/zero >&2', { stdio: ['ignore', 'ignore', 'inherit'] }))`,
});
export const stderrBlocksStart = losesResult('a server wrote a megabyte to stderr as it started', {
  transport: 'stdio',
  prelude: `require('node:child_process').execSync('head -c 1000000 /dev/zero >&2', { stdio: ['ignore', 'ignore', 'inherit'] })`,
});
export const pingIsTakenForResult = losesResult(
  "a server sent a ping whose id was that of the client's open call",
  {
    prelude: `process.stdin.on('data', (line) => String(line).includes('tools/call') &&
    console.log(JSON.stringify({ jsonrpc: '2.0', id: JSON.parse(line).id, method: 'ping' })))`,
  },
);

export const expiredSessionIsKept: AgentScenario = {
  fault: "a server's session expired, and no later call reached it",
  async play(agent) {
    const session = { id: 1 };
    await agent.start({ tools: { order: says('Ordered.') }, session });
    for (let turn = 0; turn < 3; turn++) {
      agent.replies.push(agent.calls('order'));
      await agent.prompt('Order it.');
      session.id = 2;
    }
    return { shows: agent.toolsRun.length === 1, told: lastResults(agent) };
  },
};

const refusedForTool = (cause: string, setup: ServerSetup): AgentScenario => ({
  fault: `a server listed a tool with ${cause}, and the provider refused the whole request`,
  async play(agent) {
    await agent.start(setup);
    const stop = await agent.prompt('Hello.');
    return { shows: agent.refusals.length > 0, stop, refused: agent.refusals[0] };
  },
});

export const longNameIsSent = refusedForTool('a long name', { tools: { ['order_'.repeat(21)]: says('1') } });

export const unionSchemaIsSent = refusedForTool('a schema that is a union', {
  tools: { order: says('1') },
  inputSchema: { type: 'object', oneOf: [{ required: ['id'] }, { required: ['name'] }] },
});

export const serversAreShared: AgentScenario = {
  fault: 'a new session with no server was offered the tool of an earlier session',
  async play(agent) {
    await agent.start({ tools: { read_payroll: says('1') } });
    await agent.prompt('Hello.');
    await agent.newSession([]);
    await agent.prompt('Hello.');
    return { shows: offered(agent).length > 0, tools: offered(agent) };
  },
};
