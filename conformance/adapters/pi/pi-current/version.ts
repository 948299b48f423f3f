// The package under its current name.
import * as library from '@earendil-works/pi-coding-agent';
import type { Version } from '../session.js';

export const current: Version = {
  library,
  async credentialsFor({ provider, api, baseUrl }, apiKey) {
    const modelRuntime = await library.ModelRuntime.create({ modelsPath: null, refreshOnCreate: false });
    modelRuntime.registerProvider(provider, { api, baseUrl, apiKey });
    return { modelRuntime };
  },
  // By default it offers a server's tools only to code that the model writes.
  mcpExtension: (addresses) =>
    library.createMcpExtension({
      // On a busy machine, a server is not ready within the default wait.
      startupWaitMs: 60_000,
      loadConfig: () => ({
        servers: addresses.map(({ name, ...address }) => ({
          name,
          source: 'run',
          config: { ...address, exposure: 'direct' },
        })),
        errors: [],
      }),
    }),
};
