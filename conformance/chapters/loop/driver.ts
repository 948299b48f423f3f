import type { Given } from '../../../schemas/generated/index.js';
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

export const loopDriver: Driver<'LoopFixture'> = {
  kind: 'loop',
  shape: 'LoopFixture',
  replayRequirement: 'LOOP-18',
  lint: lintLoopFixture,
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
