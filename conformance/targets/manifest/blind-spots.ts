// The cases that cannot be observed through a manifest. They are skipped with the reason, even in `core`.
import type { LoopFixture, Manifest, Outcome, PortableFixture } from '../../../schemas/generated/index.js';
import type { Case } from '../../chapters/kit/driver.js';
import { type PlannedRun, plannedRuns, scriptsOf } from '../../chapters/loop/case/runs.js';
import { isOwnFixture } from '../../engine/load-suite.js';
import { OBSERVABLES } from '../../engine/observables.js';
import { whyOwnToolCannotPlay } from '../application/playable.js';
import { usedPlaceholders, usesMcpPlaceholder } from './placeholders.js';

const judgedBy = (then: Outcome): string[] => [
  ...Object.keys(then),
  ...(then.one_of ?? []).flatMap(judgedBy),
];

/** The parts of `then` that are read from the calls that reach the runner's own tools. */
const FROM_TOOL_CALLS = ['ran', 'calls', 'order', 'most_at_once'];

/** A tool that the model calls and the runner does not play. If the application has it, the runner cannot see it run. */
function applicationToolIn(run: PlannedRun): string | undefined {
  return scriptsOf(run)
    .flatMap(({ turns }) => turns)
    .flatMap(({ call = [] }) => [call].flat())
    .flatMap((call) => Object.keys(call))
    .find((name) => name !== 'id' && !Object.hasOwn(run.given.tools ?? {}, name));
}

function goesOnAfterDenial({ given: { approver, tools = {} }, model, cancel }: PlannedRun): boolean {
  const isDenied = (name: string): boolean =>
    (tools[name]?.risk ?? 'low') !== 'low' && [approver?.[name]].flat().some((answer) => answer !== 'allow');
  return !cancel && model.length > 1 && Object.keys(tools).some(isDenied);
}

export function observedThrough(manifest: Manifest): string[] {
  const used = usedPlaceholders(manifest);
  if (
    usesMcpPlaceholder(manifest) ||
    manifest.own_tool ||
    (manifest.transport === 'acp' && manifest.mcp_transports?.length !== 0)
  )
    used.add('tools');
  if (manifest.output !== 'none' || manifest.answer) used.add('output');
  return OBSERVABLES.filter((name) => used.has(name));
}

/** Gives the reason why a case cannot be judged through this manifest, if there is one. */
export function blindSpotOf(manifest: Manifest): (played: Case) => string | undefined {
  const observed = new Set(observedThrough(manifest));
  const overAcp = manifest.transport === 'acp';
  const used = usedPlaceholders(manifest);
  const unobservable = ['usage', 'cost', 'turns', 'events', 'output', 'hooks']
    .concat(overAcp ? [] : ['asked', 'approvals'])
    .filter((part) => !observed.has(part));

  return ({ fixture }) => {
    // Whatever the manifest says, ACP demands that an agent take a stdio server.
    if (overAcp && fixture.value.requirements.includes('ACP-2')) return undefined;
    const { given: first } = fixture.value as PortableFixture;
    if (overAcp && !observed.has('tools') && (first?.tools || first?.mcp))
      return 'the agent takes no MCP server';
    if (overAcp && fixture.driver.kind === 'portable') {
      return first?.context_window && !used.has('context_window')
        ? 'the manifest cannot set context_window'
        : undefined;
    }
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
      if (manifest.denial_ends_turn && goesOnAfterDenial(run)) return 'the agent ends its turn at a denial';
      if (overAcp && !run.fresh && given.tools !== runs[runs.indexOf(run) - 1]?.given.tools)
        return 'ACP cannot change the tools of a session';
      // An agent's own temperature may happen to be one that the case gives.
      if (overAcp && given.sampling) return 'ACP cannot set the sampling';
      if (cancel && !overAcp) return 'a manifest cannot observe when a cancel takes effect';
      if (Object.keys(given.tools ?? {}).length > 0 && !observed.has('tools'))
        return 'the manifest cannot offer tools: it uses neither {{mcp_url}} nor {{mcp_script}}, and names no own_tool';
      const ownToolReason = manifest.own_tool && whyOwnToolCannotPlay(run, fixture.value.tags);
      if (ownToolReason) return ownToolReason;
      const settings = [
        ...Object.keys({ ...given.limits, ...given.timing }),
        ...Object.keys(given.settings ?? {})
          .map((name) => `settings.${name}`)
          .filter((name) => !used.has(name)),
        ...(model.some(({ expect }) => expect?.instructions !== undefined) ? ['instructions'] : []),
      ];
      const unset = settings.find((setting) => !observed.has(setting));
      if (unset) return `the manifest cannot set ${unset}`;
    }
    return undefined;
  };
}
