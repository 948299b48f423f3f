import type { Driver } from '../suite/driver.js';
import { lintLoopFixture } from './lint.js';
import { otherWire, WIRES } from './runs.js';

export const loopDriver: Driver<'LoopFixture'> = {
  kind: 'loop',
  shape: 'LoopFixture',
  replayRequirement: 'LOOP-18',
  lint: lintLoopFixture,
  variants: ({ wires = WIRES, next = [] }) =>
    [...new Set(wires)].map((wire) => {
      const spoken = next.some((run) => run.switch_wire) ? [wire, otherWire(wire)] : [wire];
      return { wire, needs: spoken.map((name) => `wire.${name}`) };
    }),
  play: async (fixture, stage) => (await import('./play.js')).play(fixture, stage),
};
