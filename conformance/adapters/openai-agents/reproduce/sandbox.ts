import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesystem, Manifest, SandboxAgent, shell } from '@openai/agents/sandbox';
import { UnixLocalSandboxClient } from '@openai/agents/sandbox/local';
import { hugeOutput, latin1, reproduceInFolder, type UseInFolder } from '../../portable-scenarios.js';
import { callOf } from '../../scenario-parts.js';
import { AGENT, ask } from '../plain-use.js';

// The session has a folder of its own, so the file is copied there and back.
const work: UseInFolder = async (wire, baseUrl, folder) => {
  const session = await new UnixLocalSandboxClient().create(new Manifest());
  const [ours, its] = [join(folder, 'notes.txt'), join(session.state.workspaceRootPath, 'notes.txt')];
  copyFileSync(ours, its);
  await ask(wire, baseUrl, new SandboxAgent({ ...AGENT, capabilities: [filesystem(), shell()] }), {
    session,
  });
  copyFileSync(its, ours);
  await session.close();
};
const print = callOf('exec_command', { cmd: 'cat notes.txt', login: false });
const patchOf = (old: string, replacement: string): string =>
  `*** Begin Patch\n*** Update File: notes.txt\n@@\n-${old}\n+${replacement}\n*** End Patch`;

await reproduceInFolder(
  work,
  ['openai-responses', 'openai-chat'],
  hugeOutput('portable/commands/huge-output', print),
);
await reproduceInFolder(work, ['openai-chat'], hugeOutput('portable/files/one-huge-line', print));
await reproduceInFolder(
  work,
  ['openai-chat'],
  latin1((old, replacement) => callOf('apply_patch', { patch: patchOf(old, replacement) })),
);
