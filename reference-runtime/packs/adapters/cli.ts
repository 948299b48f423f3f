import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { unconfined } from '../../tools/sandbox/index.js';
import { isWithin } from '../../tools/sandbox/layout.js';
import type { Job, UnmaskedResult } from './adapter.js';

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** The program can read all of its workspace, so that must not be the home folder or lie in the store. */
function forbiddenPlace({ workspace, store }: Job): string | undefined {
  if (isWithin(real(store), real(workspace))) return 'inside the pack store';
  return real(workspace) === real(homedir()) ? 'the home folder' : undefined;
}

export async function runProgram(job: Job): Promise<UnmaskedResult> {
  const { adapter, filled, credentials, workspace } = job;
  const place = job.sandbox && forbiddenPlace(job);
  if (place) {
    const errorMessage = `the workspace is ${place}, which a program may not see; name another with --workspace`;
    return { outcome: 'adapter-failed', output: '', errorMessage };
  }
  const variables = credentials.flatMap(({ env, secret }) => (env ? [[env, secret]] : []));
  const { ending, exitCode, summary, stdout, stderr } = await (job.sandbox ?? unconfined).run({
    argv: [adapter.program ?? '', ...filled.argv],
    cwd: workspace,
    env: { ...adapter.env, ...Object.fromEntries(variables) },
    files: credentials.flatMap(({ name, file, secret }) =>
      file ? { path: name, text: `${secret}\n`, env: file } : [],
    ),
    stdin: filled.stdin,
    [job.writable ? 'writable' : 'readOnly']: [workspace],
    hidden: [job.store],
    hosts: adapter.hosts,
    timeoutMs: job.timeoutMs,
    // The sandbox keeps half of this from the start of the output, and half from its end.
    maxOutputBytes: 2 * job.keepBytes,
    signal: job.signal,
  });
  const failure = ending === 'timed-out' || ending === 'cancelled' ? ending : 'adapter-failed';
  const errorMessage = [`${adapter.program} ${summary}`, stderr.text.trim()].filter(Boolean).join(': ');
  return {
    outcome: exitCode === 0 ? 'ok' : failure,
    output: stdout.text,
    errorMessage,
    inconclusive: ending !== 'exited' && ending !== 'not-started',
  };
}
