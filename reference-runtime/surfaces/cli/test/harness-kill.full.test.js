// Kills the real command at seeded points of one job, and resumes each through the library that the command uses.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { isDeepStrictEqual } from 'node:util';
import fc from 'fast-check';
import pLimit from 'p-limit';
import t from 'tap';
import { answer, callPart, place, prompted, resultsOf, say, script, WIRES } from '../../../test/harness.js';

const KILLS = Number(process.env.HARNESS_KILLS ?? 100);
const STEPS = ['s1', 's2', 's3', 's4', 's5', 's6'];
/** `started`; for each of three turns its start, its usage and two calls requested and completed; a last start. */
const EVENTS = 20;
const points = fc.sample(
  fc.record({ event: fc.noBias(fc.integer({ min: 1, max: EVENTS })), spinMicros: fc.noBias(fc.nat(5000)) }),
  {
    seed: 4,
    numRuns: KILLS,
  },
);

/** What a history says of each step: `ran`, `interrupted`, or nothing if it is still to do. */
function stepOutcomes(history) {
  const found = {};
  for (const { kind, id, arguments: input } of history) {
    if (kind !== 'call') continue;
    const { text } = history.find((entry) => entry.kind === 'result' && entry.id === id);
    if (!/did not run/.test(text))
      found[input.new.split('\n')[0]] = /interrupted/.test(text) ? 'interrupted' : 'ran';
  }
  return found;
}

/** Each step appends a line, so one that ran twice shows. The model asks for what its history says is undone. */
function nextSteps({ history }) {
  const undone = STEPS.filter((step) => !stepOutcomes(history)[step]).slice(0, 2);
  const calls = undone.map((step) => callPart('file_edit', { path: 'log', old: 'END', new: `${step}\nEND` }));
  return (
    calls.length > 0 &&
    answer([{ kind: 'reasoning', text: 'Next.' }, { kind: 'text', text: 'On it.' }, ...calls])
  );
}

async function killAndResume({ event, spinMicros }, index) {
  const at = place({ log: 'END' });
  const wire = WIRES[index % WIRES.length];
  // The last reply never comes, so the run is always still there to be killed.
  const before = script(...Array(4).fill((request) => nextSteps(request) || new Promise(() => {})));
  const { child, ended } = at.start([
    'run',
    'Work',
    '--json',
    '--write',
    '--yes',
    '--wire',
    wire,
    ...before.flags,
  ]);
  const completed = [];
  let count = 0;
  for await (const line of createInterface({ input: child.stdout })) {
    const { kind, call_id } = JSON.parse(line);
    if (kind === 'tool-completed') completed.push(call_id);
    if (/^approval|-delta$/.test(kind) || ++count !== event) continue;
    for (const until = performance.now() + spinMicros / 1000; performance.now() < until; );
    child.kill('SIGKILL');
  }
  const { signal } = await ended;

  const after = script(...Array(5).fill((request) => nextSteps(request) || say('All done.')));
  const settings = { baseUrl: after.baseUrl, model: 'scripted', wire, write: true, approveUpTo: 'medium' };
  const { outcome } = await prompted(at, { ...settings, sessionDir: at.sessions, resume: 'latest' });
  const sent = before.requests.at(-1)?.history ?? [];
  const resumed = after.requests[0]?.history ?? [];
  const outcomes = stepOutcomes(after.requests.at(-1)?.history ?? []);
  const lines = readFileSync(join(at.workspace, 'log'), 'utf8').split('\n');
  const times = (step) => lines.filter((line) => line === step).length;
  const hasRealResult = (id) =>
    resumed.some(
      (entry) => entry.kind === 'result' && entry.id === id && !/did not run|interrupted/.test(entry.text),
    );
  const faults = {
    'it was not killed': signal !== 'SIGKILL',
    'the resume did not complete': outcome.stop.kind !== 'completed',
    'the provider refused a request': before.refused.length + after.refused.length > 0,
    'a finished turn was lost': !isDeepStrictEqual(resumed.slice(0, sent.length), sent),
    'a finished call lost its result': !completed.every(hasRealResult),
    'a call was repeated': STEPS.some((step) => times(step) > 1),
    'a call is said to have run, and did not': STEPS.some(
      (step) => outcomes[step] === 'ran' && times(step) === 0,
    ),
  };
  return {
    faults: Object.keys(faults).flatMap((fault) =>
      faults[fault] ? [`kill ${index} (${wire}): ${fault}`] : [],
    ),
    left: Object.values(stepOutcomes(resumed)).join() || 'nothing',
  };
}

t.test(
  `[session.crash-recovery] killed at ${KILLS} points, a run resumes whole and repeats no finished call`,
  async (t) => {
    place().enter();
    const results = await pLimit(2).map(points, killAndResume);
    t.same(
      results.flatMap(({ faults }) => faults),
      [],
    );
    const states = new Set(results.map(({ left }) => left));
    t.ok(states.size >= 4, `the kills left ${states.size} different states`);
    t.comment(
      `${results.filter(({ left }) => left.includes('interrupted')).length} kills fell inside a call`,
    );
  },
);

t.test(
  '[session.crash-recovery] a call that the kill fell inside is said to be interrupted, and is not run again',
  async (t) => {
    const at = place().enter();
    const program = "fs.appendFileSync('log', 'x'); setTimeout(() => {}, 60_000)";
    const calls = [callPart('run', { argv: ['node', '-e', program] }), callPart('dir_list', {})];
    const { flags, baseUrl, requests } = script(answer(calls));
    const log = at.write('log', '');
    const { child, ended } = at.start([
      'run',
      'Work',
      '--write',
      '--allow-program',
      'node',
      '--yes',
      ...flags,
    ]);
    while (child.exitCode === null && readFileSync(log, 'utf8') === '') await sleep(20);
    child.kill('SIGKILL');
    await ended;
    await prompted(at, {
      baseUrl,
      model: 'scripted',
      write: true,
      allowProgram: ['node'],
      approveUpTo: 'high',
      resume: 'latest',
    });
    t.match(resultsOf(requests[1]), [/interrupted after it had started/, /did not run/]);
    t.equal(readFileSync(log, 'utf8'), 'x');
  },
);
