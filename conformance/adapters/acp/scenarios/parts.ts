// What the scenarios of ACP agents share.
import { setTimeout as sleep } from 'node:timers/promises';
import { requestText } from '../../../chapters/kit/request-class.js';
import type { PlainAgent } from './plain-client.js';

export const says = (words: string) => (): object => ({ content: [{ type: 'text', text: words }] });
export const hangs = (): Promise<never> => new Promise(() => {});
export const lastText = ({ requests }: PlainAgent): string => requests.slice(-1).map(requestText).join();
export const lastResults = ({ requests }: PlainAgent): string[] =>
  requests.at(-1)?.history.flatMap((entry) => (entry.kind === 'result' ? entry.text : [])) ?? [];

/** The tools of the plain server that the last request offered. */
export const offered = ({ requests }: PlainAgent): string[] =>
  requests.at(-1)?.tools.flatMap(({ description }) => /The tool \[(.*?)\]/.exec(description)?.[1] ?? []) ??
  [];

export async function until(holds: () => unknown): Promise<void> {
  for (let tries = 0; tries < 600 && !holds(); tries++) await sleep(100);
}
