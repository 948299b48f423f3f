// The process that `runJob` starts.
import { once } from 'node:events';
import { diagnosticsOf, type Job, type JobReport } from './job.js';

const stop = new AbortController();
const report = (sent: JobReport<unknown>): Promise<unknown> =>
  new Promise((done) => process.send?.(sent, undefined, undefined, done));
process.once('disconnect', () => stop.abort());
try {
  const [{ input }] = await once(process, 'message');
  const { job }: { job: Job<unknown, unknown> } = await import(process.argv[2] ?? '');
  // Until here there was nothing to clean up, so a signal could end the process at once.
  process.once('SIGTERM', () => stop.abort());
  let sending: Promise<unknown> | undefined;
  await job(
    input,
    (message) => {
      sending = report({ message });
    },
    stop.signal,
  );
  await sending;
} catch (error) {
  await report({ diagnostics: diagnosticsOf(error) });
}
process.exit();
