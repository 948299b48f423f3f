import type { Signals } from './kit/signals.js';
import { loopSignals } from './loop/signals.js';
import { invocationSignals, packSignals, senseSignals } from './packs/signals.js';
import { episodeSignals, noticeSignals, ruleSignals, taskCallSignals } from './rule-repair/signals.js';

export const signals: readonly Signals[] = [
  loopSignals,
  packSignals,
  invocationSignals,
  senseSignals,
  taskCallSignals,
  noticeSignals,
  episodeSignals,
  ruleSignals,
];
