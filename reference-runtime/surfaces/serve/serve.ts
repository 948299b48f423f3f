import { load } from '../../../schemas/load/load.js';
import { serve } from '../../../schemas/protocol/adapter.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import { capabilities } from '../../../spec/catalogue.js';
import { charts } from '../../../spec/charts.js';
import { createSpec } from '../../../spec/kit/step.js';
import type { RunOutcome } from '../../loop/options.js';
import { ROLES } from './roles.js';
import { serveRun } from './run-method.js';
import { services } from './services.js';
import { serveAlteredRun, swappable } from './swappable.js';

export async function serveReference(chartsFile: string | undefined, swapsCharts = false): Promise<never> {
  const given = chartsFile === undefined ? undefined : load('Charts', chartsFile).value.charts;
  const swap = swapsCharts ? swappable(() => given ?? charts) : undefined;
  const spec = swap?.spec ?? createSpec(given ?? charts);
  const parts = await Promise.all(services.map((service) => service(spec)));
  const unsupported: Record<string, string> = Object.assign(
    { 'acp.rules': 'It is judged through `harness acp`.' },
    ...parts.map((part) => part.unsupported),
  );
  return serve<RunOutcome>({
    runtime: { name: 'reference', version: packageInfo.version },
    // The reference supports the whole spec, except what needs something that this machine lacks.
    supported: [...capabilities.keys()].filter((id) => !(id in unsupported)),
    unsupported,
    concurrency: 1000,
    roles: ROLES,
    mcp_transports: ['stdio', 'http'],
    run: (params, host) => (swap ? serveAlteredRun : serveRun)(params, host, spec),
    methods: Object.assign({ ...swap?.methods }, ...parts.map((part) => part.methods)),
    close: async () => void (await Promise.all(parts.map((part) => part.close?.()))),
  });
}
