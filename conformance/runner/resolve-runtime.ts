import { commandLaunch, type Launch, referenceLaunch } from './launch.js';

/** What `--runtime` names. */
export async function resolveRuntime(runtime = 'reference'): Promise<Launch> {
  return runtime === 'reference' ? referenceLaunch() : commandLaunch(runtime);
}
