// Runs a scenario's prompt as a program would, with the package's public exports alone.
import { join } from 'node:path';
import {
  loadAgents,
  loadHookFile,
  loadMemories,
  loadSkills,
  run,
  workspaceTools,
} from 'harness-spec/runtime';
import { place, script } from './harness.js';

const LOADERS = {
  agents: (dir) => loadAgents([dir]),
  skills: (dir) => loadSkills([dir]),
  memories: loadMemories,
};

export async function throughLibrary(replies, setup = {}, at = place(setup.files), continues = undefined) {
  const {
    wire = 'openai-responses',
    files,
    tools,
    decide,
    hooks,
    folders = [],
    cancelled,
    ...options
  } = setup;
  const { workspace } = at;
  const { baseUrl, requests, refused } = script(...replies);
  const [events, entries, controller] = [[], [], new AbortController()];
  cancelled?.then(() => controller.abort());
  const outcome = await run({
    ...options,
    ...(await workspaceTools({ workspace, ...tools })),
    ...Object.fromEntries(folders.map((name) => [name, LOADERS[name](join(workspace, name))])),
    model: { wire, base_url: baseUrl, name: 'scripted' },
    input: 'Go',
    continues,
    hooks:
      hooks && loadHookFile(at.write('../hooks.json', JSON.stringify({ version: 1, hooks })), { workspace }),
    approver: decide && ((request) => ({ decision: decide[request.arguments.path] ?? 'deny' })),
    signal: controller.signal,
    onEvent: (event) => events.push(event),
    journal: (entry) => entries.push(entry),
  });
  if (refused.length > 0) throw new Error(`a provider would refuse this: ${JSON.stringify(refused)}`);
  const followUp = (more, next) => throughLibrary(more, next, at, outcome);
  return { ...outcome, events, entries, requests, workspace, followUp };
}
