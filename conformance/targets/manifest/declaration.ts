// What can be judged through a command line, and why the rest cannot.
import type { InitializeResult, LoopFixture, Manifest, Outcome } from '../../../schemas/generated/index.js';
import { capabilities } from '../../../spec/catalogue.js';
import type { Case } from '../../chapters/kit/driver.js';
import { type PlannedRun, plannedRuns, scriptsOf } from '../../chapters/loop/case/runs.js';
import { isOwnFixture } from '../../engine/load-suite.js';
import { OBSERVABLES } from '../../engine/observables.js';
import { usedPlaceholders } from './placeholders.js';

/** The capabilities that show in the requests, the tool calls and the ending alone. */
export const DECLARABLE: readonly string[] = [
  'loop.follow-up',
  'loop.wire-switch',
  'loop.typed-stops',
  'loop.reasoning-replay',
  'loop.pause',
  'loop.retry',
  'loop.turn-ceiling',
  'loop.feedback',
  'loop.gates',
];

export function declarationOf(manifest: Manifest): Pick<InitializeResult, 'supported' | 'unsupported'> {
  const unobservable = [...capabilities.keys()]
    .filter((id) => id !== 'core' && !id.startsWith('wire.') && !DECLARABLE.includes(id))
    .map((id) => [id, 'A manifest cannot observe it.']);
  const supported = [
    ...manifest.wires.map((wire) => `wire.${wire}`),
    ...(manifest.follow_up ? ['loop.follow-up'] : []),
    ...(manifest.supported ?? []),
  ];
  return {
    supported: [...new Set(supported)],
    unsupported: { ...Object.fromEntries(unobservable), ...manifest.unsupported },
  };
}

const judgedBy = (then: Outcome): string[] => [
  ...Object.keys(then),
  ...(then.one_of ?? []).flatMap(judgedBy),
];

/** The parts of `then` that are read from the calls that reach the runner's own tools. */
const FROM_TOOL_CALLS = ['ran', 'calls', 'order', 'most_at_once'];

/** A tool that the model calls and the runner does not play. If the application has it, it runs unseen. */
function applicationToolIn(run: PlannedRun): string | undefined {
  return scriptsOf(run)
    .flatMap(({ turns }) => turns)
    .flatMap(({ call = [] }) => [call].flat())
    .flatMap((call) => Object.keys(call))
    .find((name) => name !== 'id' && !Object.hasOwn(run.given.tools ?? {}, name));
}

export function observedThrough(manifest: Manifest): string[] {
  const used = usedPlaceholders(manifest);
  if (used.has('mcp_url') || used.has('mcp_script')) used.add('tools');
  if (manifest.output !== 'none' || manifest.answer) used.add('output');
  return OBSERVABLES.filter((name) => used.has(name));
}

/** Gives the reason for which a case is beyond this manifest, if it is. */
export function blindSpotOf(manifest: Manifest): (played: Case) => string | undefined {
  const observed = new Set(observedThrough(manifest));
  const unobservable = ['usage', 'cost', 'turns', 'events', 'output', 'asked', 'approvals', 'hooks'].filter(
    (part) => !observed.has(part),
  );

  return ({ fixture }) => {
    if (fixture.driver.kind !== 'loop') return 'a manifest plays only fixtures of the loop';
    const runs = plannedRuns(fixture.value as LoopFixture);
    for (const run of runs) {
      const { given, model, then, cancel } = run;
      const hidden = judgedBy(then).find((part) => unobservable.includes(part));
      if (hidden) return `the manifest cannot observe the run's ${hidden}`;
      // The suite's own fixtures call such a tool only under a name that no application has.
      const tool = isOwnFixture(fixture) ? undefined : applicationToolIn(run);
      if (tool && judgedBy(then).some((part) => FROM_TOOL_CALLS.includes(part)))
        return `the manifest cannot observe whether "${tool}" ran, as it is not under given.tools`;
      if (cancel) return 'a manifest cannot observe when a cancel takes effect';
      if (Object.keys(given.tools ?? {}).length > 0 && !observed.has('tools'))
        return 'the manifest cannot offer tools: it uses neither {{mcp_url}} nor {{mcp_script}}';
      const settings = [
        ...Object.keys({ ...given.limits, ...given.timing }),
        ...(model.some(({ expect }) => expect?.instructions !== undefined) ? ['instructions'] : []),
      ];
      const unset = settings.find((setting) => !observed.has(setting));
      if (unset) return `the manifest cannot set ${unset}`;
    }
    return undefined;
  };
}
