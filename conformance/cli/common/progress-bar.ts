/**
 * Shows a bar for as long as the work takes. The work calls `advance` once for each of the `total` things.
 * `label` follows the count. If it is a function, it is read again at each advance.
 */
export async function withProgressBar<Result>(
  total: number,
  label: string | (() => string),
  work: (advance: () => void) => Promise<Result>,
): Promise<Result> {
  if (!process.stderr.isTTY) return work(() => {});
  const { SingleBar, Presets } = await import('cli-progress');
  const format = '{bar} {value}/{total} {label}';
  const bar = new SingleBar({ format, clearOnComplete: true, gracefulExit: false }, Presets.shades_classic);
  const payload = () => ({ label: typeof label === 'string' ? label : label() });
  bar.start(total, 0, payload());
  return work(() => bar.increment(payload())).finally(() => bar.stop());
}
