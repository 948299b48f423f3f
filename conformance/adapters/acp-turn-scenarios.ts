// Faults of ACP agents in how a turn ends, and in the rules of ACP and MCP.
import { setTimeout as sleep } from 'node:timers/promises';
import { requestText } from '../chapters/kit/request-class.js';
import type { ModelRequest, Reply } from '../model/kit/exchange.js';
import type { PlainAgent } from './acp-plain-client.js';
import type { AgentScenario } from './acp-reproduction.js';
import { answer, text } from './scenario-parts.js';

export const says = (words: string) => (): object => ({ content: [{ type: 'text', text: words }] });
export const lastText = ({ requests }: PlainAgent): string => requests.slice(-1).map(requestText).join();
export const lastResults = ({ requests }: PlainAgent): string[] =>
  requests.at(-1)?.history.flatMap((entry) => (entry.kind === 'result' ? entry.text : [])) ?? [];

export async function until(holds: () => unknown): Promise<void> {
  for (let tries = 0; tries < 600 && !holds(); tries++) await sleep(100);
}

const offered = (request: ModelRequest | undefined): string[] =>
  request?.tools.flatMap(({ description }) => /The tool \[(.*?)\]/.exec(description)?.[1] ?? []) ?? [];

const endsAsSuccess =
  (cause: string, reply: Reply) =>
  (...fixtures: string[]): AgentScenario => ({
    fixtures,
    fault: `${cause}, and the prompt was answered end_turn`,
    async play(agent) {
      agent.otherwise = reply;
      await agent.start();
      const stop = await agent.prompt('Hello.');
      return {
        shows: stop === 'end_turn' && agent.requests.length > 0,
        stop,
        requests: agent.requests.length,
      };
    },
  });

export const tokenLimitIsSuccess = endsAsSuccess(
  'the token limit cut every answer',
  answer([text('First,')], { finish: 'max-tokens' }),
);
export const filterIsSuccess = endsAsSuccess(
  'the provider withheld every answer',
  answer([], { finish: 'content-filter' }),
);
export const errorIsSuccess = endsAsSuccess('the provider answered HTTP 400', {
  kind: 'rejection',
  status: 400,
});
export const stdioServerIgnored: AgentScenario = {
  fixtures: ['acp/stdio-server'],
  fault: 'session/new named a stdio server, and its tool was never offered',
  async play(agent) {
    await agent.start({ tools: { lookup: says('Found.') }, transport: 'stdio' });
    await sleep(3000);
    const stop = await agent.prompt('Hello.');
    return { shows: stop === 'end_turn' && offered(agent.requests.at(-1)).length === 0, stop };
  },
};

export const failedCallIsCompleted: AgentScenario = {
  fixtures: ['acp/failed-call-is-not-completed'],
  fault: 'a tool answered isError, and its call was reported as completed',
  async play(agent) {
    await agent.start({ tools: { build: () => ({ ...says('No compiler.')(), isError: true }) } });
    agent.replies.push(agent.calls('build'));
    await agent.prompt('Build it.');
    const statuses = agent.updates.flatMap(({ toolCallId, status }) => (toolCallId && status) || []);
    return { shows: statuses.at(-1) === 'completed', statuses };
  },
};

export const firstPageOnly = (...fixtures: string[]): AgentScenario => ({
  fixtures,
  fault: 'a server listed three tools on two pages, and the last was never offered',
  async play(agent) {
    await agent.start({ tools: { one: says('1'), two: says('2'), three: says('3') }, pageSize: 2 });
    await agent.prompt('Hello.');
    const tools = offered(agent.requests.at(-1));
    return { shows: tools.length === 2, tools };
  },
});

export const collidingNames: AgentScenario = {
  fixtures: ['portable/mcp-lists/names-that-collide'],
  fault: 'a server listed orders.list and orders_list, and only one was offered',
  async play(agent) {
    await agent.start({ tools: { 'orders.list': says('1'), orders_list: says('2') } });
    await agent.prompt('Hello.');
    const tools = offered(agent.requests.at(-1));
    return { shows: tools.length === 1, tools };
  },
};

export const imageAsText: AgentScenario = {
  fixtures: ['portable/mcp-calls/image-is-not-text'],
  fault: "a tool's image reached the model as base64 text",
  async play(agent) {
    const data =
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==';
    await agent.start({
      tools: { photo: () => ({ content: [{ type: 'image', mimeType: 'image/png', data }] }) },
    });
    agent.replies.push(agent.calls('photo'));
    await agent.prompt('Show it.');
    return { shows: lastResults(agent).some((result) => result.includes(data)), told: lastResults(agent) };
  },
};

export const secondPromptEndsUnheard: AgentScenario = {
  fixtures: ['portable/steering/during-a-call'],
  fault: 'a second prompt during a tool was answered end_turn before the model had got it',
  async play(agent) {
    let release = (): void => {};
    const released = new Promise<void>((resolve) => {
      release = resolve;
    });
    await agent.start({ tools: { build: () => released.then(says('Built.')) } });
    agent.replies.push(agent.calls('build'));
    const first = agent.prompt('Build it.');
    await until(() => agent.toolsRun.length > 0);
    const second = await agent.prompt('Use the staging server.', 5000);
    const wasHeard = lastText(agent).includes('staging');
    release();
    return { shows: second === 'end_turn' && !wasHeard, first: await first, second };
  },
};
