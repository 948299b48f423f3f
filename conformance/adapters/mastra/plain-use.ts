import { withSetup } from '../library-setup.js';

// The library takes seconds to load, which `--list` does not need.
export const using = withSetup(async (setup, write) => (await import('./plain-agent.js')).use(setup, write));
