import type { LoopFixture, WireName } from '../../../../schemas/generated/index.js';
import { otherWire, WIRES, wireDescriptions } from '../../../model/wires/index.js';
import { plannedRuns, scriptsOf } from './runs.js';
import { replyOf } from './script.js';

/** The wires that a fixture names, or else all whose provider could send each of its replies. */
export function wiresOf(fixture: LoopFixture): WireName[] {
  if (fixture.wires) return [...new Set(fixture.wires)];
  const runs = plannedRuns(fixture).map((run) => ({
    switches: run.switch_wire,
    replies: scriptsOf(run).flatMap(({ turns }) => turns.map((turn) => replyOf(turn))),
  }));
  return WIRES.filter((first) => {
    let wire = first;
    return runs.every(({ switches, replies }) => {
      if (switches) wire = wire === first ? otherWire(first) : first;
      return replies.every(wireDescriptions[wire].canSend);
    });
  });
}
