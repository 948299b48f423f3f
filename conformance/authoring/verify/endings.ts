// The ways in which a chart can end when only some facts are known. The rest take every value of the model check.
import { spec } from '../../../spec/charts.js';
import type { Values } from '../../../spec/kit/expression.js';
import { packEnvironments } from '../../../spec/packs/environments.js';
import { ruleEnvironments } from '../../../spec/rule-repair/environments.js';
import { type Move, movesFrom, Numbering, originOf, play } from '../state-space/moves.js';

/** The fields of the last effect of each type. */
export type Ending = Readonly<Record<string, Values | undefined>>;

const known = new Map<string, Ending[]>();

/** A fact that is undefined is unknown. Each other one holds for every setting or event field of its name. */
export function endingsOf(
  chart: string,
  facts: Readonly<Record<string, string | boolean | undefined>>,
): Ending[] {
  const key = JSON.stringify([chart, facts]);
  const environment = [...packEnvironments, ...ruleEnvironments].find((each) => each.chart === chart);
  if (known.has(key) || !environment) return known.get(key) ?? [];
  function fits(move: Move): boolean {
    const fields = move.kind === 'began' ? move.context : move.event;
    // Of a pack that is absent or changed, the grants are never read.
    const isRead = (name: string): boolean => name in fields && !(name === 'granted' && !fields.intact);
    return Object.entries(facts).every(
      ([name, value]) => value === undefined || !isRead(name) || fields[name] === value,
    );
  }
  const numbering = new Numbering();
  const seen = new Map([['', { position: originOf(environment), ending: {} as Ending }]]);
  for (const from of seen.values()) {
    for (const move of movesFrom(environment, from.position).filter(fits)) {
      const { position, effects } = play(spec, environment, from.position, move);
      const ending = {
        ...from.ending,
        ...Object.fromEntries(effects.map((effect) => [effect.type, effect])),
      };
      const reached = numbering.keyOf(position) + JSON.stringify(ending);
      if (!seen.has(reached)) seen.set(reached, { position, ending });
    }
  }
  const ended = [...seen.values()]
    .slice(1)
    .filter(({ position }) => environment.isEnding(position.memory, position.system));
  const endings = [...new Map(ended.map(({ ending }) => [JSON.stringify(ending), ending])).values()];
  known.set(key, endings);
  return endings;
}
