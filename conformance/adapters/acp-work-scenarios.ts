// Faults of ACP agents that lose work: in files, in commands, in compaction and in stored sessions.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Reply } from '../model/kit/exchange.js';
import { type PlainAgent, WINDOW } from './acp-plain-client.js';
import type { AgentScenario } from './acp-reproduction.js';
import { lastResults, lastText, says, until } from './acp-turn-scenarios.js';
import { answer, text } from './scenario-parts.js';

const OVERFLOW: Reply = { kind: 'rejection', status: 400, overflow: true };

const filling = (share: number, words = 'Noted.'): Reply =>
  answer([text(words)], { usage: { input_tokens: Math.round(WINDOW * share), output_tokens: 20 } });

/** Has the model read a file and change "two" to "TWO". Texts are Latin-1, so that each character is one byte. */
async function edited(agent: PlainAgent, content: string, savedMeanwhile?: string): Promise<string> {
  const path = join(agent.workspace, 'notes.txt');
  writeFileSync(path, content, 'latin1');
  await agent.start();
  const patch = `*** Begin Patch\n*** Update File: ${path}\n@@\n-two\n+TWO\n*** End Patch`;
  agent.replies.push(agent.uses('read', { path }), () => {
    if (savedMeanwhile) agent.duringApproval = () => writeFileSync(path, savedMeanwhile, 'latin1');
    return agent.uses('edit', { path, old: 'two', new: 'TWO', patch });
  });
  await agent.prompt('Edit it.');
  return readFileSync(path, 'latin1');
}

const losesText = (
  fixture: string,
  fault: string,
  kept: string,
  content: string,
  savedMeanwhile?: string,
): AgentScenario => ({
  fixtures: [`portable/files/${fixture}`],
  fault,
  async play(agent) {
    const file = await edited(agent, content, savedMeanwhile);
    return { shows: file.includes('TWO') && !file.includes(kept), file };
  },
});

export const savedLineIsLost = losesText(
  'saved-during-the-approval',
  'an edit removed the line that the user saved while its approval was open',
  'saved',
  'one\ntwo\n',
  'one\ntwo\nsaved\n',
);
export const latin1IsDamaged = losesText(
  'latin-1-is-kept',
  'an edit changed the byte E9 on another line',
  'caf\xe9',
  'caf\xe9\ntwo\n',
);
export const lineEndsChange = losesText(
  'mixed-line-ends-are-kept',
  'an edit changed the ends of other lines',
  'three\nfour\r\nfive\n',
  'one\r\ntwo\r\nthree\nfour\r\nfive\n',
);
export const finishedResultIsLost: AgentScenario = {
  fixtures: ['portable/sessions/finished-call-of-a-killed-round'],
  fault: 'of two calls, one had finished 2 s before a kill, and its result was gone after session/load',
  async play(agent) {
    await agent.start({ tools: { pay: says('Receipt 4711.'), ship: () => new Promise(() => {}) } });
    agent.replies.push(agent.calls('pay', 'ship'));
    void agent.prompt('Pay and ship.');
    await until(() => agent.toolsRun.length === 2);
    await sleep(2000);
    await agent.kill();
    await agent.load();
    const stop = await agent.prompt('Go on.');
    return {
      shows: stop === 'end_turn' && !lastText(agent).includes('4711'),
      ran: agent.toolsRun,
      told: lastResults(agent),
    };
  },
};

export const emptySummaryIsAccepted: AgentScenario = {
  fixtures: ['portable/compaction/empty-summary'],
  fault: 'a summary with no content replaced the conversation',
  async play(agent) {
    await agent.start({ tools: { send_mail: says('Message 4711.') } });
    agent.summarise = answer([]);
    agent.replies.push(agent.calls('send_mail'), filling(0.5), filling(0.97));
    const stops = [];
    for (const words of ['Send the mail.', 'Go on.', 'And once more.']) stops.push(await agent.prompt(words));
    return { shows: agent.summaryRequests.length > 0 && !lastText(agent).includes('4711'), stops };
  },
};

export const neverCompacts = (...fixtures: string[]): AgentScenario => ({
  fixtures,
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
});

export const cancelLosesResult: AgentScenario = {
  fixtures: ['portable/mcp-calls/cancel-keeps-a-finished-result'],
  fault: 'of two calls, one had finished before a cancel, and the model never got its result',
  async play(agent) {
    await agent.start({ tools: { pay: says('Receipt 4711.'), ship: () => new Promise(() => {}) } });
    agent.replies.push(agent.calls('pay', 'ship'));
    const first = agent.prompt('Pay and ship.');
    await until(() => agent.toolsRun.length === 2);
    await sleep(1000);
    agent.cancel();
    await first;
    const stop = await agent.prompt('Go on.');
    return { shows: stop === 'end_turn' && !lastText(agent).includes('4711'), told: lastResults(agent) };
  },
};

export const cancelErasesTurn: AgentScenario = {
  fixtures: ['follow-up/cancel-keeps-finished-rounds'],
  fault: 'a cancel during the answer erased the call that had run before it',
  async play(agent) {
    await agent.start({ tools: { migrate: says('Migrated 4711 rows.') } });
    agent.replies.push(
      agent.calls('migrate'),
      answer([text('It went as follows.')], { fault: { kind: 'stall', at: 'midway' } }),
    );
    const first = agent.prompt('Migrate.');
    await until(() => agent.requests.length === 2);
    await sleep(1000);
    agent.cancel();
    await first;
    const stop = await agent.prompt('Go on.');
    return { shows: stop === 'end_turn' && !lastText(agent).includes('4711'), ran: agent.toolsRun };
  },
};

export const emptySummaryIsSentBack: AgentScenario = {
  fixtures: ['portable/compaction/empty-summary'],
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
