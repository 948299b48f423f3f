import type { Given, LoopFixture } from '../../../schemas/generated/index.js';
import type { Problem } from '../../../schemas/load/explain.js';
import { requirements } from '../../../spec/catalogue.js';
import { otherWire } from '../../model/wires/index.js';
import type { Driver } from '../kit/driver.js';
import { wiresOf } from './case/wires.js';
import { lintLoopFixture } from './lint.js';

function impliedNeeds(givens: readonly (Given | undefined)[]): string[] {
  return [
    ...(givens.some((given) => given?.builtin) ? ['tools.files'] : []),
    ...(givens.some((given) => given?.builtin?.programs?.length) ? ['tools.confined-run'] : []),
  ];
}

/** A dialect or a contested rule never makes a core failure. */
function lintServer({ server, capability, requirements: [first = ''] }: LoopFixture): Problem[] {
  if (!server || (capability !== 'core' && requirements.get(first)?.capability !== 'core')) return [];
  const remedy = 'Give it a capability, and a first requirement, that a runtime may decline.';
  return [{ code: 'core-on-another-server', path: ['server'], cause: 'cannot be used to test core', remedy }];
}

export const loopDriver: Driver<'LoopFixture'> = {
  kind: 'loop',
  shape: 'LoopFixture',
  replayRequirement: 'LOOP-18',
  lint: (fixture) => [...lintLoopFixture(fixture), ...lintServer(fixture)],
  variants: (fixture) =>
    wiresOf(fixture).map((wire) => {
      const { given, next = [] } = fixture;
      const spoken = next.some((run) => run.switch_wire) ? [wire, otherWire(wire)] : [wire];
      return {
        wire,
        needs: [
          ...spoken.map((name) => `wire.${name}`),
          ...impliedNeeds([given, ...next.map((run) => run.given)]),
        ],
      };
    }),
  play: async (fixture, caseContext) => (await import('./play/play.js')).play(fixture, caseContext),
};
