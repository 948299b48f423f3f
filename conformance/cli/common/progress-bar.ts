/** Shows a bar for as long as the work takes. The work calls `advance` once for each of the `total` things. */
export async function withProgressBar<Result>(
  total: number,
  things: string,
  work: (advance: () => void) => Promise<Result>,
): Promise<Result> {
  const { SingleBar, Presets } = await import('cli-progress');
  const format = `{bar} {value}/{total} ${things}`;
  const bar = new SingleBar({ format, clearOnComplete: true, gracefulExit: false }, Presets.shades_classic);
  bar.start(total, 0);
  return work(() => bar.increment()).finally(() => bar.stop());
}
