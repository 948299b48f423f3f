// bashkit's own `sleep` outlasts a cancel.
import { setTimeout } from 'node:timers/promises';
import type { ShellBuiltin } from '../common/options.js';

const UNIT_MS: Readonly<Record<string, number>> = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };
const LONGEST_TIMER_MS = 2 ** 31 - 1;

function millisecondsOf(interval: string): number {
  const [, amount, unit] = /^(\d+(?:\.\d*)?|\.\d+)([smhd])?$/.exec(interval) ?? [];
  if (amount === undefined) throw new Error(`invalid time interval '${interval}'`);
  return Number(amount) * (UNIT_MS[unit ?? 's'] ?? 0);
}

export const sleep: ShellBuiltin = async ({ args }, { signal }) => {
  if (args.length === 0) throw new Error('missing operand');
  const total = args.reduce((sum, interval) => sum + millisecondsOf(interval), 0);
  return setTimeout(Math.min(total, LONGEST_TIMER_MS), '', { signal });
};
