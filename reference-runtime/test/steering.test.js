import { replayJournal, run, Steering } from 'harness-spec/runtime';
import t from 'tap';
import { verify } from '#dist/conformance/authoring/verify/verify.js';
import { openAgent } from '#dist/reference-runtime/agent/agent.js';
import { call, place, say, script } from './harness.js';

const MESSAGE = 'Use staging.';
const promptsOf = (items) => items.filter(({ kind }) => kind === 'user').map(({ text }) => text);
const tool = (name, run, risk = 'low') => ({
  name,
  description: name,
  input_schema: { type: 'object' },
  risk,
  mutates: true,
  run,
});

/** `setup` gets a function that sends the message, and gives the replies and the options. */
async function steered(setup) {
  const [steering, entries, events] = [new Steering(), [], []];
  const { replies = [], ...options } = setup((result) => steering.send(MESSAGE) && result);
  const { baseUrl, requests } = script(...replies);
  const common = { model: { wire: 'anthropic-messages', base_url: baseUrl, name: 'scripted' }, ...options };
  const hear = { journal: (entry) => entries.push(entry), onEvent: (event) => events.push(event) };
  const outcome = await run({ ...common, ...hear, input: 'Go.', steering });
  const verdict = () => verify(events.map((event) => JSON.stringify(event)).join('\n'), 'log').runs[0].status;
  return { ...outcome, steering, entries, events, requests, verdict, common };
}

t.test('a message that comes while a stop hook decides gets a turn, whatever the hook says', async (t) => {
  for (const answer of [{ decision: 'proceed' }, 'no decision']) {
    let asked = 0;
    const ran = await steered((send) => ({
      hooks: [{ name: 'check', on: 'stop', run: () => (asked++ === 0 ? send(answer) : answer) }],
    }));
    t.same([ran.stop.kind, promptsOf(ran.requests.at(-1).history)], ['completed', ['Go.', MESSAGE]]);
    t.match(
      ran.events.filter(({ kind }) => kind === 'steered'),
      [{ text: MESSAGE, late: false }],
    );
    t.equal(ran.verdict(), 'allowed');
  }
});

t.test('a message withdraws a structured answer that was being given', async (t) => {
  const ran = await steered((send) => ({
    output_schema: { type: 'object' },
    replies: [() => send(call('answer', { n: 1 })), say('Some prose.'), call('answer', { n: 2 })],
  }));
  t.same([ran.output, ran.verdict()], [{ n: 2 }, 'allowed']);
});

t.test('a run that ends first leaves the message in its conversation and its journal', async (t) => {
  const controller = new AbortController();
  const endings = {
    cancelled: (send) => ({
      signal: controller.signal,
      replies: [call('build', {})],
      tools: [tool('build', () => send(controller).abort())],
    }),
    failed: (send) => ({ replies: [() => send({ kind: 'rejection', status: 400 })] }),
    'max-turns': (send) => ({ limits: { max_turns: 1 }, replies: [() => send(say('Done.'))] }),
  };
  for (const [kind, setup] of Object.entries(endings)) {
    const { stop, conversation, entries, events, steering } = await steered(setup);
    t.same([stop.kind, conversation.at(-1)], [kind, { kind: 'user', text: MESSAGE }]);
    t.same(replayJournal(entries).conversation, conversation);
    t.match(events.slice(-2), [{ kind: 'steered', late: true }, { kind: 'finished' }]);
    t.equal(steering.send('Too late.'), false);
  }
});

t.test('a message waits in the checkpoint of a deferred approval', async (t) => {
  const { checkpoint, common, requests, conversation } = await steered((send) => ({
    replies: [call('deploy', {})],
    tools: [tool('deploy', () => 'deployed', 'high')],
    approver: () => send({ decision: 'defer' }),
  }));
  await run({ ...common, resume: { checkpoint, decision: 'allow' } });
  t.match(requests.at(-1).history.slice(-2), [{ kind: 'result' }, { kind: 'user', text: MESSAGE }]);
  const instead = await run({ ...common, continues: { checkpoint, conversation }, input: 'Stop.' });
  t.same(promptsOf(instead.conversation), ['Go.', MESSAGE, 'Stop.']);
});

t.test('wherever a kill falls, an accepted message is given once, before the next prompt', async (t) => {
  const { entries, common, conversation } = await steered((send) => ({
    replies: [() => send(call('build', {})), say('Built.')],
    tools: [tool('build', () => send('built'))],
  }));
  t.same(replayJournal(entries).conversation, conversation);
  for (let end = 1; end <= entries.length; end++) {
    const kept = entries.slice(0, end);
    const accepted = kept.filter(({ kind }) => kind === 'message').map(() => MESSAGE);
    const { baseUrl, requests } = script();
    const resumed = await run({
      model: { ...common.model, base_url: baseUrl },
      continues: replayJournal(kept),
      journal: (entry) => kept.push(entry),
      input: 'Go on.',
    });
    t.same(
      [resumed.stop.kind, promptsOf(requests[0].history)],
      ['completed', ['Go.', ...accepted, 'Go on.']],
    );
    t.same(replayJournal(kept).conversation, resumed.conversation);
  }
  t.equal(entries.filter(({ kind }) => kind === 'message').length, 2);
});

t.test('a message that waited in a checkpoint is replayed once', async (t) => {
  const { checkpoint, common, conversation, entries } = await steered((send) => ({
    replies: [call('deploy', {})],
    tools: [tool('deploy', () => 'deployed', 'high')],
    approver: () => send({ decision: 'defer' }),
  }));
  t.same(promptsOf(replayJournal(entries).conversation), ['Go.', MESSAGE]);
  for (const next of [
    { resume: { checkpoint, decision: 'allow' } },
    { continues: { checkpoint, conversation }, input: 'Stop.' },
  ]) {
    const kept = [...entries];
    const outcome = await run({ ...common, ...next, journal: (entry) => kept.push(entry) });
    t.same(replayJournal(kept).conversation, outcome.conversation);
  }
});

t.test('an agent takes a message from the moment of its prompt, and none between prompts', async (t) => {
  const { workspace } = place().enter();
  const { baseUrl, requests } = script();
  const agent = await openAgent({ workspace, baseUrl, model: 'scripted' });
  t.teardown(() => agent.close());
  t.equal(agent.steer('Too soon.'), false);
  const running = agent.prompt('Go.');
  t.same([agent.steer(MESSAGE), agent.steer(' ')], [true, false]);
  await running;
  t.equal(agent.steer('Too late.'), false);
  t.same(promptsOf(requests.at(-1).history), ['Go.', MESSAGE]);
});
