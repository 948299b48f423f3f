// What the commands that stay up have in common.
import { InputError } from '../../../schemas/load/diagnostic.js';
import { isSystemError } from '../../../schemas/load/system-error.js';
import { printable } from '../../../schemas/support/printable.js';
import type { LoopbackServer } from '../../standalone/kit/loopback.js';

export interface ServingFlags {
  readonly port: number;
  readonly json?: boolean;
}

export const logLine = (line: string): void => console.error(printable(line));

/** Announces the server, and closes it on Ctrl-C or SIGTERM. */
export async function serveUntilStopped(
  starting: Promise<LoopbackServer>,
  { port, json }: ServingFlags,
  greeting: (url: string) => string,
): Promise<void> {
  const { url, close } = await starting.catch((error) => {
    if (!isSystemError(error) || error.syscall !== 'listen') throw error;
    throw new InputError({
      code: 'port',
      cause: `port ${port} ${error.code === 'EADDRINUSE' ? 'is in use' : `cannot be used (${error.code})`}`,
      remedy: 'Give another, or --port 0 for a free one.',
    });
  });
  const stopped = new Promise((stop) => process.once('SIGINT', stop).once('SIGTERM', stop));
  console.log(json ? `{"url": "${url}"}` : greeting(url));
  await stopped;
  await close();
}
