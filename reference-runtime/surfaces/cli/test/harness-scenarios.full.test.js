// Runs each scenario's prompt through the real command, with its setup as flags and files.
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import t from 'tap';
import { eventsOf, place, script } from '../../../test/harness.js';
import { confinedRun, SCENARIOS } from '../../../test/scenarios.js';

const RENAMED = {
  max_cost_micro_usd: 'max-cost-microunits',
  programs: 'allow-program',
  agents: 'agents-dir',
  skills: 'skills-dir',
  memories: 'memory-dir',
};

function flagsOf(at, setup) {
  const { files, decide, cancelled, limits, timing, tools, folders = [], hooks, delegate, ...rest } = setup;
  const settings = {
    ...{ ...limits, ...timing, ...tools, ...rest },
    ...Object.fromEntries(folders.map((name) => [name, name])),
    hooks: hooks && { version: 1, hooks },
    delegate: delegate && true,
    approve: decide && 'caller',
  };
  return Object.entries(settings).flatMap(([name, values = []]) =>
    [values].flat().flatMap((value) => {
      const flag = `--${RENAMED[name] ?? name.replaceAll('_', '-')}`;
      if (value === true) return flag;
      return [
        flag,
        typeof value === 'object' ? at.write(`../${name}.json`, JSON.stringify(value)) : `${value}`,
      ];
    }),
  );
}

function answerApprovals(child, decide) {
  const paths = new Map();
  createInterface({ input: child.stdout }).on('line', (line) => {
    const { kind, call_id, arguments: input } = JSON.parse(line);
    if (kind === 'tool-requested') paths.set(call_id, input.path);
    if (kind !== 'approval-required') return;
    child.stdin.write(`${JSON.stringify({ call_id, decision: decide[paths.get(call_id)] ?? 'deny' })}\n`);
  });
}

async function throughCommand(replies, setup = {}, at = place(setup.files), resume = []) {
  const { flags, requests, refused } = script(...replies);
  const { child, ended } = at.start(['run', 'Go', '--json', ...flags, ...flagsOf(at, setup), ...resume]);
  if (setup.decide) answerApprovals(child, setup.decide);
  setup.cancelled?.then(() => child.kill('SIGINT'));
  const events = eventsOf(await ended);
  if (events[0].kind === 'refused') throw new Error(events[0].reason);
  if (refused.length > 0) throw new Error(`a provider would refuse this: ${JSON.stringify(refused)}`);
  const { id, path } = events.find(({ kind }) => kind === 'session');
  return {
    stop: events.find(({ kind }) => kind === 'finished').stop,
    events,
    entries: eventsOf({ stdout: readFileSync(path, 'utf8') }),
    requests,
    workspace: at.workspace,
    followUp: (more, next) => throughCommand(more, next, at, ['--resume', id]),
  };
}

t.jobs = 2;
for (const [name, scenario] of Object.entries(SCENARIOS)) t.test(name, (t) => scenario(t, throughCommand));

t.test('[tools.confined-run] a listed program runs, and is held to the workspace and its scope', (t) =>
  confinedRun(t, throughCommand),
);
