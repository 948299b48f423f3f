// The package under its first name.
import { setImmediate as nextTurn, setTimeout as sleep } from 'node:timers/promises';
import * as library from '@mariozechner/pi-coding-agent';
import type { Version } from './session.js';

/** After a compaction, it goes on from a timer of 100 ms. */
const RESTART_MS = 150;

export const released: Version = {
  library,
  async credentialsFor({ provider }, key) {
    const authStorage = library.AuthStorage.inMemory();
    authStorage.setRuntimeApiKey(provider, key);
    return { authStorage, modelRegistry: library.ModelRegistry.inMemory(authStorage) };
  },
  // A prompt returns before the compaction that it set off, and before the request that is then sent again.
  async settled(session) {
    await nextTurn();
    const isBusy = (): boolean => session.isCompacting || session.isStreaming;
    while (isBusy()) {
      while (isBusy()) await sleep(10);
      await sleep(RESTART_MS);
    }
  },
};
