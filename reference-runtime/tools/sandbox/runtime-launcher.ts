// A process for each program, because sandbox-runtime keeps one proxy and one host list for a whole process.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { constants } from 'node:os';
import { SandboxManager, type SandboxRuntimeConfig } from '@anthropic-ai/sandbox-runtime';
import { messageOf } from '../../../schemas/load/diagnostic.js';

export interface LaunchRequest {
  readonly config: SandboxRuntimeConfig;
  /** A shell script, which is in a file so that no secret of its environment stands in an argv. */
  readonly script: string;
}

const { config, script }: LaunchRequest = JSON.parse(readFileSync(3, 'utf8'));
try {
  await SandboxManager.initialize(config);
  const command = await SandboxManager.wrapWithSandbox(`exec /bin/sh ${script}`);
  const [code, signal] = await once(spawn(command, { shell: true, stdio: 'inherit' }), 'exit');
  process.exitCode = code ?? 128 + constants.signals[signal as NodeJS.Signals];
} catch (error) {
  console.error(`sandbox-runtime: ${messageOf(error)}`);
  process.exitCode = 126;
} finally {
  SandboxManager.cleanupAfterCommand();
  await SandboxManager.reset();
}
