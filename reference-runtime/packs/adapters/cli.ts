import { existsSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import { unconfined } from '../../tools/sandbox/index.js';
import { isWithin } from '../../tools/sandbox/layout.js';
import type { Job, UnmaskedResult } from './adapter.js';

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : path);

/** A workspace is always shown to the program, so these two must never be one. */
function forbiddenPlace({ workspace, store }: Job): string | undefined {
  if (isWithin(real(store), real(workspace))) return 'inside the pack store';
  return real(workspace) === real(homedir()) ? 'the home folder' : undefined;
}

export async function runProgram(job: Job): Promise<UnmaskedResult> {
  const { adapter, filled, credentials, workspace } = job;
  const place = job.sandbox && forbiddenPlace(job);
  if (place) {
    const complaint = `the workspace is ${place}, which a program may not see; name another with --workspace`;
    return { outcome: 'adapter-failed', output: '', complaint };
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
    // The sandbox spends half of this on the stream's end.
    maxOutputBytes: 2 * job.keepBytes,
    signal: job.signal,
  });
  const failure = ending === 'timed-out' || ending === 'cancelled' ? ending : 'adapter-failed';
  const complaint = [`${adapter.program} ${summary}`, stderr.text.trim()].filter(Boolean).join(': ');
  return {
    outcome: exitCode === 0 ? 'ok' : failure,
    output: stdout.text,
    complaint,
    inconclusive: ending !== 'exited' && ending !== 'not-started',
  };
}
