// tap forces its loaders on every process that a test starts, to gather coverage. Ours must start as they
// do for a user: quickly, and with exactly the environment that they were given.
import spawnHooks from 'process-on-spawn';

spawnHooks.removeAllListeners();
delete process.env.NODE_OPTIONS;
