import { WIRES } from '../../model/wires/index.js';
import type { Driver } from '../kit/driver.js';
import { lintPortableFixture } from './lint.js';

export const portableDriver: Driver<'PortableFixture'> = {
  kind: 'portable',
  shape: 'PortableFixture',
  lint: lintPortableFixture,
  variants({ wires = WIRES, steps }) {
    const cancels = steps.some(({ barriers }) => barriers?.some((barrier) => barrier.do.cancel));
    const needs = [
      ...(steps.length > 1 ? ['loop.follow-up'] : []),
      ...(cancels ? ['loop.cancellation'] : []),
    ];
    return [...new Set(wires)].map((wire) => ({ wire, needs: [`wire.${wire}`, ...needs] }));
  },
  play: async (fixture, caseContext) => (await import('./play/play.js')).play(fixture, caseContext),
};
