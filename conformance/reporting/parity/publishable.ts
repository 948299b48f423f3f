// A report as it is committed: the verdicts, without what differs between runs or names this machine.
import { homedir, tmpdir } from 'node:os';
import type { CaseResult, Report } from '../../../schemas/generated/index.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { clip } from '../results/text.js';

const MAX_TEXT = 400;

function withoutPlaces(text: string): string {
  const places = { PACKAGE: packageRoot.replace(/\/$/, ''), TMP: tmpdir(), HOME: homedir() };
  return Object.entries(places)
    .filter(([, path]) => path.length > 1)
    .sort(([, one], [, other]) => other.length - one.length)
    .reduce((rest, [name, path]) => rest.replaceAll(`${path}/`, () => `$${name}/`), text)
    .replace(/(?<=\$TMP\/)[\w.-]+/g, 'SCRATCH')
    .replace(/(?<=127\.0\.0\.1:)\d+/g, 'PORT')
    .replace(/ \(load [\d.]+ on \d+ cores[^)]*\)/g, '');
}

function verdictOf(result: CaseResult): CaseResult {
  const { id, wire, title, file, capability, requirements, status, failures, reason, unstable } = result;
  const place = status === 'failed' || status === 'errored' ? { title, file } : {};
  return { id, wire, ...place, capability, requirements, status, duration_ms: 0, failures, reason, unstable };
}

/** One case a line, so that a change reviews well. */
export function publishable({ version, suite, runtime, summary, repeat, quick, results }: Report): string {
  const json = (value: unknown): string =>
    JSON.stringify(value, (_, node: unknown) =>
      typeof node === 'string' ? clip(withoutPlaces(node), MAX_TEXT) : node,
    );
  const head = json({ version, suite, runtime, summary, repeat, quick }).slice(0, -1);
  return `${head},"results":[${results.map((result) => `\n${json(verdictOf(result))}`).join()}\n]}\n`;
}
