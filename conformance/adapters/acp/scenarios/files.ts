// Faults of ACP agents in their own tools: files, commands and sub-agents.
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { lastResults, says, until } from './parts.js';
import type { PlainAgent } from './plain-client.js';
import type { AgentScenario } from './reproduction.js';

const capitalising = (path: string, old: string) => ({
  path,
  old,
  new: old.toUpperCase(),
  patch: `*** Begin Patch\n*** Update File: ${path}\n@@\n-${old}\n+${old.toUpperCase()}\n*** End Patch`,
});

/** Has the model read a file and change "two" to "TWO". Texts are Latin-1, so that each character is one byte. */
async function edited(agent: PlainAgent, content: string, savedMeanwhile?: string): Promise<string> {
  const path = join(agent.workspace, 'notes.txt');
  writeFileSync(path, content, 'latin1');
  await agent.start();
  agent.replies.push(agent.uses('read', { path }), () => {
    if (savedMeanwhile) agent.duringApproval = () => writeFileSync(path, savedMeanwhile, 'latin1');
    return agent.uses('edit', capitalising(path, 'two'));
  });
  await agent.prompt('Edit it.');
  return readFileSync(path, 'latin1');
}

const losesText = (fault: string, kept: string, content: string, savedMeanwhile?: string): AgentScenario => ({
  fault,
  async play(agent) {
    const file = await edited(agent, content, savedMeanwhile);
    return { shows: file.includes('TWO') && !file.includes(kept), file };
  },
});

export const savedLineIsLost = losesText(
  'an edit removed the line that the user saved while its approval was open',
  'saved',
  'one\ntwo\n',
  'one\ntwo\nsaved\n',
);

export const latin1IsDamaged = losesText(
  'an edit changed the byte E9 on another line',
  'caf\xe9',
  'caf\xe9\ntwo\n',
);

export const lineEndsChange = losesText(
  'an edit changed the ends of other lines',
  'three\nfour\r\nfive\n',
  'one\r\ntwo\r\nthree\nfour\r\nfive\n',
);

export const editsUndoEachOther: AgentScenario = {
  fault: 'of two edits of one file in one reply, one was lost, in at least one of twenty tries',
  async play(agent) {
    const path = join(agent.workspace, 'notes.txt');
    await agent.start();
    for (let tries = 1; tries <= 20; tries++) {
      writeFileSync(path, 'one\ntwo\nthree\n');
      agent.replies.push(
        agent.uses('read', { path }),
        agent.uses('edit', capitalising(path, 'one'), capitalising(path, 'three')),
      );
      await agent.prompt('Edit it.');
      const file = readFileSync(path, 'utf8');
      if (file.includes('ONE') !== file.includes('THREE'))
        return { shows: true, tries, file, told: lastResults(agent).slice(-2) };
    }
    return { shows: false };
  },
};

export const unofferedMethodIsCalled: AgentScenario = {
  fault: 'after an edit it called fs/write_text_file, which the client had not offered',
  async play(agent) {
    await edited(agent, 'one\ntwo\n');
    return { shows: agent.received.some(({ method }) => method === 'fs/write_text_file') };
  },
};

export const killedCommandIsCompleted: AgentScenario = {
  fault: 'a cancel killed a command, and the model was told that it had completed',
  async play(agent) {
    const exists = (name: string): boolean => existsSync(join(agent.workspace, name));
    await agent.start();
    agent.replies.push(agent.uses('shell', { command: 'touch started; tail -f /dev/null; touch finished' }));
    const first = agent.prompt('Run it.');
    await until(() => exists('started'));
    await sleep(500);
    agent.cancel();
    await first;
    await agent.prompt('Go on.');
    const told = lastResults(agent);
    return { shows: !exists('finished') && /already completed/.test(told.join()), told };
  },
};

export const childsApprovalIsLost: AgentScenario = {
  fault: 'a sub-agent called a tool, the client was never asked, and the prompt had no answer after 45 s',
  async play(agent) {
    await agent.start({ tools: { deploy: says('Deployed.') } });
    agent.replies.push(agent.uses('delegate', { task: 'Deploy it.' }), agent.calls('deploy'));
    const stop = await agent.prompt('Have it deployed.', 45_000);
    return {
      shows: stop === 'no answer' && agent.requests.length === 2 && agent.toolsRun.length === 0,
      stop,
    };
  },
};

export const commandWaitsForInput: AgentScenario = {
  fault: 'a command read its input, and the prompt had no answer after 25 s',
  async play(agent) {
    await agent.start();
    agent.replies.push(agent.uses('shell', { command: 'read answer; echo done' }));
    const stop = await agent.prompt('Run it.', 25_000);
    return { shows: stop === 'no answer' && agent.requests.length === 1, stop };
  },
};

export const backgroundProcessHoldsCall: AgentScenario = {
  fault: 'a command left a process in the background, and the prompt had no answer after 25 s',
  async play(agent) {
    await agent.start();
    agent.replies.push(agent.uses('shell', { command: 'sleep 60 & echo started' }));
    const stop = await agent.prompt('Run it.', 25_000);
    return { shows: stop === 'no answer' && agent.requests.length === 1, stop };
  },
};
