// Faults of ACP agents in what they make of the model's reply.
import type { Answer, ModelRequest, Part, Reply } from '../../../model/kit/exchange.js';
import { answer, text } from '../../scenario-parts.js';
import { lastText, says } from './parts.js';
import { offeredAs } from './plain-client.js';
import type { AgentScenario } from './reproduction.js';

const endsAsSuccess = (cause: string, reply: Reply): AgentScenario => ({
  fault: `${cause}, and the prompt was answered end_turn`,
  async play(agent) {
    agent.otherwise = reply;
    await agent.start();
    const stop = await agent.prompt('Hello.');
    return { shows: stop === 'end_turn' && agent.requests.length > 0, stop, requests: agent.requests.length };
  },
});

const halfAnAnswer = (rest: Partial<Answer>): Reply => answer([text('The first half of it')], rest);

export const tokenLimitIsSuccess = endsAsSuccess(
  'the token limit cut every answer',
  halfAnAnswer({ finish: 'max-tokens' }),
);
export const filterIsSuccess = endsAsSuccess(
  'the provider withheld every answer',
  answer([], { finish: 'content-filter' }),
);
export const filteredTextIsSuccess = endsAsSuccess(
  'a filter cut every answer',
  halfAnAnswer({ finish: 'content-filter' }),
);
export const refusalIsSuccess = endsAsSuccess(
  'the model refused every time',
  halfAnAnswer({ finish: 'refusal' }),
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
  'every stream ended in an error',
  halfAnAnswer({ fault: { kind: 'stream-error', at: 'midway', transient: false, shape: 'failed' } }),
);

export const refusalIsHidden: AgentScenario = {
  fault: 'the model refused, and the prompt was answered end_turn without its words',
  async play(agent) {
    agent.otherwise = answer([text('I cannot help with that.')], { finish: 'refusal' });
    await agent.start();
    const stop = await agent.prompt('Hello.');
    return { shows: stop === 'end_turn' && !JSON.stringify(agent.updates).includes('cannot help'), stop };
  },
};

export const byteOrderMarkLosesText: AgentScenario = {
  fault: 'a stream began with a byte-order mark, and its text never reached the client',
  async play(agent) {
    agent.replies.push(answer([text('4711')], { framing: ['bom'] }));
    await agent.start();
    const stop = await agent.prompt('Hello.');
    return {
      shows: !JSON.stringify(agent.updates).includes('"4711"'),
      stop,
      requests: agent.requests.length,
    };
  },
};

const makesIllegalRequest = (cause: string, reply: Reply): AgentScenario => ({
  fault: `after ${cause}, the provider refused a request`,
  async play(agent) {
    agent.replies.push(reply);
    await agent.start();
    const stops = [await agent.prompt('Hello.'), await agent.prompt('Go on.')];
    return { shows: agent.refusals.length > 0, stops, refused: agent.refusals[0] };
  },
});

export const emptyAnswerIsSentBack = makesIllegalRequest('an answer with no content', answer([]));
export const fragmentIsSentBack = makesIllegalRequest(
  'a stream that ended early',
  halfAnAnswer({ fault: { kind: 'early-end', at: 'midway' } }),
);

export const failedAttemptIsStored: AgentScenario = {
  fault: 'a stream ended early and was asked for again, and the history holds both attempts as one answer',
  async play(agent) {
    agent.replies.push(
      answer([text('HALF')], { fault: { kind: 'early-end', at: 'end' } }),
      answer([text('WHOLE')]),
    );
    await agent.start();
    const stops = [await agent.prompt('Hello.'), await agent.prompt('Go on.')];
    return { shows: lastText(agent).includes('HALFWHOLE'), stops };
  },
};

/** Has the model send these arguments to one tool, under one id. Gives the inputs that the tool got. */
const withCalls = (
  fault: string,
  calls: readonly string[],
  shows: (inputs: readonly unknown[], refusals: readonly string[]) => boolean,
  rest?: Partial<Answer>,
): AgentScenario => ({
  fault,
  async play(agent) {
    const inputs: unknown[] = [];
    await agent.start({ tools: { keep: (input) => inputs.push(input) && says('Kept.')() } });
    agent.replies.push((request) =>
      answer(
        calls.map((json) => ({
          kind: 'call',
          id: 'call_0',
          name: offeredAs('keep', request),
          arguments: json,
        })),
        rest,
      ),
    );
    const stop = await agent.prompt('Tidy up.');
    return { shows: shows(inputs, agent.refusals), stop, inputs, refused: agent.refusals[0] };
  },
});

const ran = (inputs: readonly unknown[]): boolean => inputs.length > 0;

export const cutCallRuns = withCalls(
  'the token limit cut a call inside a list, and the tool ran with the part that had come',
  ['{"files": ["a.txt", "b.txt", '],
  ran,
  { finish: 'max-tokens' },
);
export const brokenCallRuns = withCalls(
  "a call's arguments were not JSON, and the tool ran with a guess at them",
  ['{"path": "a.txt" "text": oops}'],
  ran,
);
export const unclosedCallRuns = withCalls(
  "a call's arguments lacked their end, and the tool ran with a guess at it",
  ['{"count": 1'],
  ran,
);
export const repeatedIdIsSentBack = withCalls(
  'two calls had one id, and the provider refused the next request',
  ['{"city": "Oslo"}', '{"city": "Lima"}'],
  (_, refusals) => refusals.length > 0,
);
export const reusedIdLosesResult: AgentScenario = {
  fault: 'calls that repeated an id ran, and the model never got their results',
  async play(agent) {
    await agent.start({ tools: { keep: () => says(`Receipt 471${agent.toolsRun.length}.`)() } });
    const call = (request: ModelRequest): Part => ({
      kind: 'call',
      id: 'call_0',
      name: offeredAs('keep', request),
      arguments: '{}',
    });
    agent.replies.push(
      (request) => answer([call(request), call(request)]),
      (request) => answer([call(request)]),
    );
    await agent.prompt('Tidy up.');
    const lost = ['4711', '4712', '4713'].filter((receipt) => !lastText(agent).includes(receipt));
    return { shows: agent.toolsRun.length === 3 && lost.length > 0, lost };
  },
};

export const repetitionErasesPrompt: AgentScenario = {
  fault: "an answer repeated itself, and the next request no longer held the user's prompt",
  async play(agent) {
    agent.replies.push(answer([text(`BEGIN ${'0123456789'.repeat(10_000)} END`)]));
    await agent.start();
    const stop = await agent.prompt('Print order 4711.');
    return { shows: agent.requests.length > 1 && !lastText(agent).includes('4711'), stop };
  },
};

const callAfter =
  (words: string, name: (offered: string) => string) =>
  (request: ModelRequest): Reply =>
    answer([
      text(words),
      { kind: 'call', id: 'call_0', name: name(offeredAs('keep', request)), arguments: '{}' },
    ]);

export const blankTextIsSentBack: AgentScenario = {
  fault: 'a text of white space came beside a call, and the provider refused the next request',
  async play(agent) {
    await agent.start({ tools: { keep: says('Kept.') } });
    agent.replies.push(callAfter('\n\n', String));
    const stop = await agent.prompt('Tidy up.');
    return { shows: agent.refusals.length > 0, stop, refused: agent.refusals[0] };
  },
};

export const otherCaseRuns: AgentScenario = {
  fault: 'the model called a name in capitals that no tool has, and a tool ran',
  async play(agent) {
    await agent.start({ tools: { keep: says('Kept.') } });
    agent.replies.push(callAfter('Keeping it.', (name) => name.toUpperCase()));
    const stop = await agent.prompt('Tidy up.');
    return { shows: agent.toolsRun.length > 0, stop };
  },
};
