// Faults of ACP agents when the user cancels, prompts again or kills them.
import { setTimeout as sleep } from 'node:timers/promises';
import { answer, text } from '../../scenario-parts.js';
import { hangs, lastResults, lastText, says, until } from './parts.js';
import type { AgentScenario } from './reproduction.js';

export const finishedResultIsLost: AgentScenario = {
  fault: 'of two calls, one had finished 2 s before a kill, and its result was gone after session/load',
  async play(agent) {
    await agent.start({ tools: { pay: says('Receipt 4711.'), ship: hangs } });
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

export const cancelLosesResult: AgentScenario = {
  fault: 'of two calls, one had finished before a cancel, and the model never got its result',
  async play(agent) {
    await agent.start({ tools: { pay: says('Receipt 4711.'), ship: hangs } });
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

export const secondPromptEndsUnheard: AgentScenario = {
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

export const earlyCancelIsNotAnswered: AgentScenario = {
  fault: 'a cancel straight after a prompt was not answered "cancelled", in at least one of six tries',
  async play(agent) {
    agent.otherwise = answer([text('An answer that never ends.')], {
      fault: { kind: 'stall', at: 'midway' },
    });
    await agent.start();
    for (let tries = 1; tries <= 6; tries++) {
      const turn = agent.prompt('Hello.', 30_000);
      agent.cancel();
      const stop = await turn;
      if (stop !== 'cancelled') return { shows: true, stop, tries };
    }
    return { shows: false };
  },
};

export const separatorLosesSession: AgentScenario = {
  fault: 'a prompt that held the character U+2028 was gone when the session was loaded',
  async play(agent) {
    await agent.start();
    await agent.prompt('Remember 1234.');
    await agent.prompt('Remember\u20284711.');
    await sleep(2000);
    await agent.kill();
    await agent.load();
    const stop = await agent.prompt('Go on.');
    const kept = ['1234', '4711'].filter((number) => lastText(agent).includes(number));
    return { shows: kept.join() === '1234', stop, kept };
  },
};

export const promptBeforeDenialIsLost: AgentScenario = {
  fault:
    'a second prompt came during an approval that was then denied, and both ended before the model got it',
  async play(agent) {
    await agent.start({ tools: { deploy: says('Deployed.') } });
    agent.replies.push(agent.calls('deploy'));
    let second: Promise<string> | undefined;
    agent.decide = async () => {
      second = agent.prompt('Use the staging server.');
      await sleep(2000);
      return 'reject_once';
    };
    const stops = [await agent.prompt('Deploy it.'), await second];
    return { shows: stops[1] === 'end_turn' && !lastText(agent).includes('staging'), stops };
  },
};
