// The library's tools for files and commands: a sandbox agent, in a local session whose folder is the run's workspace.
import type { AgentOptions, AgentOutputType } from '@openai/agents';
import { filesystem, Manifest, SandboxAgent, shell } from '@openai/agents/sandbox';
import { UnixLocalSandboxSession } from '@openai/agents/sandbox/local';

export const sandboxAgentOf = (
  options: AgentOptions<unknown, AgentOutputType>,
): SandboxAgent<unknown, AgentOutputType> =>
  new SandboxAgent({ ...options, capabilities: [filesystem(), shell()] });

/** Its client would make a folder of its own, and copy the files there. */
export const sessionIn = (workspaceRootPath: string): UnixLocalSandboxSession =>
  new UnixLocalSandboxSession({
    state: {
      manifest: new Manifest({ root: workspaceRootPath }),
      workspaceRootPath,
      workspaceRootOwned: false,
      environment: {},
    },
  });
