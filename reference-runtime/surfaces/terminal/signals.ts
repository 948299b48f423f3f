import { constants } from 'node:os';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;
export type StopSignal = (typeof STOP_SIGNALS)[number];

/** Exits with the code that a shell gives for the signal. Dying of it would leave the child processes running. */
export const exitForSignal = (signal: StopSignal): never => process.exit(128 + constants.signals[signal]);
