import { unconfined } from '../../sandbox/index.js';
import type { Job, Raw } from './adapter.js';

export async function runProgram(job: Job): Promise<Raw> {
  const { adapter, filled, credentials, workspace } = job;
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
  return { outcome: exitCode === 0 ? 'ok' : failure, output: stdout.text, complaint };
}
