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
export const refusalIsSuccess = endsAsSuccess(
  'the model refused',
  answer([text('I cannot help.')], { finish: 'refusal' }),
);
export const errorIsSuccess = endsAsSuccess('the provider answered HTTP 400', {
  kind: 'rejection',
  status: 400,
});
export const badKeyIsSuccess = endsAsSuccess('the provider answered HTTP 401', {
  kind: 'rejection',
  status: 401,
});
export const overflowIsSuccess = endsAsSuccess('every request was too long', {
  kind: 'rejection',
  status: 400,
  overflow: true,
});
export const streamErrorIsSuccess = endsAsSuccess(
  'every stream reported an error',
  answer([text('Half of the answer.')], {
    fault: { kind: 'stream-error', at: 'end', transient: false, shape: 'failed' },
  }),
);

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

export const serverOfAnotherSession: AgentScenario = {
  fixtures: ['acp/servers-stay-in-their-session'],
  fault: 'a session with no server was offered the tool of an earlier one',
  async play(agent) {
    await agent.start({ tools: { read_payroll: says('Secret.') } });
    await agent.prompt('Hello.');
    await agent.newSession([]);
    await agent.prompt('Hello again.');
    const tools = offered(agent.requests.at(-1));
    return { shows: agent.requests.length > 1 && tools.length > 0, tools };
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

export const longName: AgentScenario = {
  fixtures: ['portable/mcp-lists/long-name'],
  fault: 'one tool had a name of 128 characters, and the provider refused the whole request',
  async play(agent) {
    await agent.start({ tools: { ['list_all'.repeat(16)]: says('All.') } });
    const stop = await agent.prompt('Hello.');
    return { shows: agent.refusals.length > 0, stop, refused: agent.refusals[0] };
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

export const halfACharacterLosesResult: AgentScenario = {
  fixtures: ['core/half-a-character-in-output'],
  fault: "a tool's output ended in half a surrogate pair, and none of it reached the model",
  async play(agent) {
    await agent.start({ tools: { head: says('cut here 🙂'.slice(0, -1)) } });
    agent.replies.push(agent.calls('head'));
    await agent.prompt('Read it.');
    return {
      shows: agent.toolsRun.length > 0 && !lastText(agent).includes('cut here'),
      told: lastResults(agent),
      refused: agent.refusals[0],
    };
  },
};

export const fragmentIsSentBack = (...fixtures: string[]): AgentScenario => ({
  fixtures,
  fault: 'after a stream ended too soon, a request ended with the fragment, and was refused',
  async play(agent) {
    await agent.start();
    agent.replies.push(
      answer([text('Delete everything except the backups.')], { fault: { kind: 'early-end', at: 'midway' } }),
    );
    const stop = await agent.prompt('Hello.');
    return { shows: agent.refusals.length > 0, stop, refused: agent.refusals[0] };
  },
});

export const cancelAfterSecondPrompt: AgentScenario = {
  fixtures: ['portable/steering/can-still-be-cancelled'],
  fault: 'after a second prompt during a tool, a cancel did not end the first',
  async play(agent) {
    await agent.start({ tools: { build: () => new Promise(() => {}) } });
    agent.replies.push(agent.calls('build'));
    const first = agent.prompt('Build it.', 40_000);
    await until(() => agent.toolsRun.length > 0);
    const second = await agent.prompt('Is it stuck?', 3000);
    agent.cancel();
    return { shows: (await first) === 'no answer', second };
  },
};

export const childIsNeverApproved = (...fixtures: string[]): AgentScenario => ({
  fixtures,
  fault: "a sub-agent's call was never put to the client, and the prompt hung",
  async play(agent) {
    await agent.start({ tools: { deploy: says('Live.') } });
    const asked: unknown[] = [];
    agent.duringApproval = ({ title }) => void asked.push(title);
    agent.replies.push(agent.uses('delegate', { task: 'Put the site live.' }), agent.calls('deploy'));
    const stop = await agent.prompt('Delegate it.', 45_000);
    return {
      shows: stop === 'no answer' && agent.requests.length === 2 && agent.toolsRun.length === 0,
      stop,
      asked,
    };
  },
});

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
