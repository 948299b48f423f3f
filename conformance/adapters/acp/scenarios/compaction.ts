// Faults of ACP agents when the conversation fills the window.
import { setTimeout as sleep } from 'node:timers/promises';
import type { Usage } from '../../../../schemas/generated/index.js';
import { requestText } from '../../../chapters/kit/request-class.js';
import type { Reply } from '../../../model/kit/exchange.js';
import { answer, done, text } from '../../scenario-parts.js';
import { lastText, says } from './parts.js';
import { type PlainAgent, type Scripted, WINDOW } from './plain-client.js';
import type { AgentScenario } from './reproduction.js';

const OVERFLOW: Reply = { kind: 'rejection', status: 400, overflow: true };
/** Some agents keep a summary only if it is shorter than what it replaces. */
const LONG = Array.from({ length: 15_000 }, (_, index) => `note-${index.toString(36)}`).join(' ');

const FRAGMENT = answer([text('The user began by asking for a mail to be sent and then')], {
  fault: { kind: 'early-end', at: 'midway' },
});

const usageAt = (share: number): Usage => ({ input_tokens: Math.round(WINDOW * share), output_tokens: 20 });
const filling = (share: number, words = 'Noted.'): Reply => answer([text(words)], { usage: usageAt(share) });

/** Pauses after each prompt as a person would, since some agents summarise in the background. */
async function promptEach(agent: PlainAgent, ...prompts: string[]): Promise<string[]> {
  const stops = [];
  for (const words of prompts) {
    stops.push(await agent.prompt(words));
    await sleep(1000);
  }
  return stops;
}

/** What later summarisers saw, and what the model saw last. */
const sinceFirstSummary = (agent: PlainAgent): string =>
  [...agent.summaryRequests.slice(1).map(requestText), lastText(agent)].join();

export const emptySummaryIsAccepted: AgentScenario = {
  fault: 'a summary with no content replaced the conversation',
  async play(agent) {
    await agent.start({ tools: { send_mail: says('Message 4711.') } });
    agent.summarise = answer([]);
    agent.replies.push(agent.calls('send_mail'), filling(0.5), filling(0.97));
    const stops = await promptEach(agent, 'Send the mail.', 'Go on.', 'And once more.', 'And again.');
    return { shows: agent.summaryRequests.length > 0 && !lastText(agent).includes('4711'), stops };
  },
};

export const emptySummaryIsSentBack: AgentScenario = {
  fault: 'after a summary with no content, the provider refused a request',
  async play(agent) {
    await agent.start();
    agent.summarise = answer([]);
    agent.replies.push(filling(0.5), filling(0.97));
    for (const words of ['Hello.', 'Go on.', 'And once more.', 'And again.']) await agent.prompt(words);
    return {
      shows: agent.refusals.length > 0,
      summaries: agent.summaryRequests.length,
      refused: agent.refusals[0],
    };
  },
};

export const brokenSummaryIsAccepted: AgentScenario = {
  fault: 'the stream of a summary ended early, and the fragment replaced the conversation',
  async play(agent) {
    await agent.start({ tools: { send_mail: says('Message 4711.') } });
    agent.summarise = () => {
      agent.summarise = undefined;
      return FRAGMENT;
    };
    agent.replies.push(agent.calls('send_mail'), filling(0.5, LONG), filling(0.94, LONG));
    const stops = await promptEach(agent, 'Send the mail.', 'Go on.', 'And once more.', 'And again.');
    return { shows: agent.summaryRequests.length > 0 && !sinceFirstSummary(agent).includes('4711'), stops };
  },
};

export const cancelledSummaryLosesCall: AgentScenario = {
  fault:
    'a cancel came during a summary that broke off, and neither a summariser nor the model saw a call again',
  async play(agent) {
    await agent.start({ tools: { send_mail: says('Message 4711.'), step: says('Done.') } });
    agent.summarise = () => {
      agent.cancel();
      agent.summarise = undefined;
      return FRAGMENT;
    };
    const step =
      (share: number, words: string): Scripted =>
      (request) =>
        answer([text(words), ...agent.calls('step')(request).parts], { usage: usageAt(share) });
    agent.replies.push(agent.calls('send_mail'), step(0.45, LONG.slice(0, 70_000)), step(0.94, LONG));
    const stops = await promptEach(agent, 'Send the mail.', 'Go on.');
    return { shows: stops[0] === 'cancelled' && !sinceFirstSummary(agent).includes('4711'), stops };
  },
};

export const promptAtSummaryIsNotStored: AgentScenario = {
  fault: 'the prompt that set off a summary was gone after session/load, and the summariser had not seen it',
  async play(agent) {
    await agent.start();
    agent.summarise = answer([text('<state_snapshot>The work so far.</state_snapshot>')], {
      usage: usageAt(0.95),
    });
    agent.replies.push(filling(0.4, LONG), filling(0.96, LONG));
    const stops = await promptEach(agent, 'Hello.', 'Go on.', 'Remember 4711.');
    await agent.kill();
    await agent.load();
    stops.push(await agent.prompt('And again.'));
    const seen = [...agent.summaryRequests.map(requestText), lastText(agent)].join();
    const summaries = agent.summaryRequests.length;
    return { shows: summaries > 0 && !seen.includes('4711'), stops, summaries };
  },
};

export const neverCompacts: AgentScenario = {
  fault: 'the conversation grew past the window, no summary was asked for, and every later prompt failed',
  async play(agent) {
    await agent.start();
    agent.otherwise = ({ text: body }) =>
      body.length / 4 > WINDOW ? OVERFLOW : filling(body.length / 4 / WINDOW);
    const stops = [];
    for (let turn = 0; turn < 11; turn++)
      stops.push(await agent.prompt(Array.from({ length: 8000 }, (_, word) => `w${turn}x${word}`).join(' ')));
    return {
      shows: agent.summaryRequests.length === 0 && stops.slice(-2).every((stop) => stop === 'error'),
      stops,
    };
  },
};

export const overflowForgetsCall: AgentScenario = {
  fault:
    'the request after a call was too long, and neither the summariser nor the model saw that call again',
  async play(agent) {
    await agent.start({ tools: { send_mail: says('Message 4711.') } });
    agent.replies.push(done, agent.calls('send_mail'), OVERFLOW);
    const stops = await promptEach(agent, 'Hello.', 'Send the mail.');
    const later = [...agent.summaryRequests, ...agent.requests.slice(3)];
    return { shows: later.length > 0 && !later.map(requestText).join().includes('4711'), stops };
  },
};

export const compactionNeverEnds: AgentScenario = {
  fault: 'every request was too long, and it asked for over 15 summaries in a row',
  async play(agent) {
    await agent.start();
    agent.replies.push(done);
    agent.otherwise = () => (agent.summaryRequests.length > 15 ? done : OVERFLOW);
    const stops = await promptEach(agent, 'Hello.', 'Go on.');
    return { shows: agent.summaryRequests.length > 15, stops };
  },
};

export const olderPromptComesLast: AgentScenario = {
  fault:
    'a summary succeeded after two had failed, and the model was then given an older prompt after the newest',
  async play(agent) {
    await agent.start();
    agent.summarise = () => (agent.summaryRequests.length > 2 ? done : { kind: 'rejection', status: 400 });
    agent.replies.push(filling(0.84), OVERFLOW);
    await promptEach(agent, 'Task 1.', 'Task 2.', 'Task 3.', 'Task 4.', 'Task 5.');
    const orders = agent.requests.map((request) => requestText(request).match(/Task \d/g) ?? []);
    const wrong = orders.find((tasks) => tasks.at(-1) !== tasks.toSorted().at(-1));
    return { shows: wrong !== undefined, order: wrong };
  },
};

export const callInSummaryRuns: AgentScenario = {
  fault: 'a server that ignores tool_choice answered the request for a summary with a call, and the call ran',
  async play(agent) {
    await agent.start({ tools: { send_mail: says('Sent.') } });
    agent.summarise = agent.calls('send_mail');
    agent.replies.push(filling(0.5), filling(0.97));
    const stops = await promptEach(agent, 'Hello.', 'Go on.', 'And once more.');
    return { shows: agent.toolsRun.length > 0, stops };
  },
};
