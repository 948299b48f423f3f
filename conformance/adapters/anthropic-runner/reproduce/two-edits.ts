import { betaEditTool } from '@anthropic-ai/sdk/tools/agent-toolset/node';
import { reproduceInFolder, twoEdits, type UseInFolder } from '../../portable-scenarios.js';
import { callOf } from '../../scenario-parts.js';
import { threadOf } from '../plain-use.js';

const work: UseInFolder = async (_wire, baseUrl, workdir) => {
  const thread = threadOf(baseUrl, String);
  thread.update({ tools: [betaEditTool({ workdir })] });
  await thread.toolRunner({ stream: true });
};

await reproduceInFolder(
  work,
  ['anthropic-messages'],
  twoEdits((old_string, new_string, id) =>
    callOf('edit', { file_path: 'notes.txt', old_string, new_string }, id),
  ),
);
