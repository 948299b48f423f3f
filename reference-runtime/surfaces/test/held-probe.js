// Preloaded into a bridge. On SIGUSR2 it sends what the process holds, as one more message.
import { readdirSync } from 'node:fs';

process.on('SIGUSR2', () => {
  globalThis.gc();
  const params = { bytes: process.memoryUsage().heapUsed, files: readdirSync('/dev/fd').length };
  process.stdout.write(`${JSON.stringify({ method: 'held', params })}\n`);
});
