import { offeredTools } from '../../../spec/loop/setup.js';
import { gatherContributions } from '../../agent/contributions.js';
import { runSettings } from '../../agent/run-settings.js';
import { resolveSettings } from '../../agent/settings.js';
import { hideVariables } from '../../providers/credentials/environment.js';
import { keyVariables, presetsOf } from '../../providers/presets.js';
import { AGENT_EXTENSIONS } from '../extensions/index.js';
import { print, table, warn } from '../terminal/print.js';
import { oneLine } from '../terminal/printable.js';
import type { RunFlags } from './run-options.js';

/** Needs no endpoint and no credential. */
export async function listTools(flags: RunFlags): Promise<void> {
  const { settings, workspace, config } = resolveSettings(flags, warn);
  const { surface = 'flat', delegate } = runSettings(settings);
  const variables = keyVariables(presetsOf(config));
  hideVariables((name) => variables.includes(name));
  const { options, forEachContribution } = await gatherContributions(
    { settings, workspace, warn, addSecret() {} },
    AGENT_EXTENSIONS,
  );
  await forEachContribution((contribution) => contribution.close?.());

  const model = { wire: 'openai-responses', base_url: '', name: '' } as const;
  const offered = (shown: typeof surface) =>
    offeredTools({
      ...options,
      tools: [...options.tools],
      hooks: [],
      model,
      delegate,
      surface: shown,
    });
  const confirming = new Set(options.tools.filter((tool) => tool.confirms_itself).map(({ name }) => name));
  const tools = offered('flat').map(({ name, description, input_schema, risk, mutates, operation }) => ({
    name,
    operation,
    risk: confirming.has(name) ? 'high' : risk,
    mutates,
    description,
    input_schema,
  }));
  const published_tools = offered(surface).map(({ name }) => name);
  const names = {
    skills: options.skills.map(({ name }) => name),
    agents: options.agents.map(({ name }) => name),
    memories: options.memories.map(({ id }) => id),
  };
  const lines = [
    table([
      ['TOOL', 'RISK', 'DESCRIPTION'],
      ...tools.map((tool) => [tool.name, tool.risk ?? '-', oneLine(tool.description, 72)]),
    ]),
    ...(surface === 'verbs' ? [`offered as: ${published_tools.join(', ')}`] : []),
    ...options.withheld.map(({ tool, reason }) => `withheld: ${tool}: ${reason}`),
    ...Object.entries(names).flatMap(([kind, all]) => (all.length > 0 ? [`${kind}: ${all.join(', ')}`] : [])),
  ];
  print(
    flags,
    { catalogue: { tools }, published_tools, withheld: options.withheld, ...names },
    lines.join('\n'),
  );
}
