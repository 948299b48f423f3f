// A chart with the step that a runtime took in place of a legal one.
import type { Chart } from '../../../schemas/generated/index.js';
import { drawChart } from '../../authoring/readable-spec/diagram.js';
import { statesOf } from '../../authoring/state-space/states.js';

const RED = '#cf222e';

export interface Departure {
  /** The path of the last legal state. */
  readonly state: string;
  /** What the runtime did there. It becomes the name of a state, so it has no dot. */
  readonly step: string;
}

/** A transition into a compound state ends in its initial one. */
export function innermostState(chart: Chart, path: string): string {
  const initial = statesOf(chart).find((state) => state.path === path)?.node.initial;
  return initial ? innermostState(chart, `${path}.${initial}`) : path;
}

/** The step is drawn as one more transition, to a state of its own. */
export async function drawDeparture(
  legal: Chart,
  taken: readonly string[],
  { state, step }: Departure,
): Promise<string> {
  const chart = structuredClone(legal);
  const { node } = statesOf(chart).find(({ path }) => path === state) ?? { node: chart.config };
  chart.config.states = { ...chart.config.states, [step]: { id: 'departure', type: 'final' } };
  node.on = {
    ...node.on,
    'the runtime': [{ id: 'departure', target: '#departure', actions: [], meta: { requirements: [] } }],
  };
  const target = `${chart.name}.${step}`;
  const marked = [state, target, `${state}->${target}`];
  // Graphviz gives each box and arrow a group, with its name as the title.
  return (await drawChart(chart, taken)).replace(
    /<title>([^<]*)<\/title>(?:(?!<\/?g\b)[\s\S])*/g,
    (group, title: string) =>
      marked.includes(title.replaceAll('&#45;', '-').replace('&gt;', '>'))
        ? group.replace(/stroke="#\w+"/g, `stroke="${RED}" stroke-width="3"`)
        : group,
  );
}
