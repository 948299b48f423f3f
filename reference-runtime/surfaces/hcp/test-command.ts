import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import type { Command } from 'commander';
import type { Report } from '../../../schemas/generated/index.js';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { printable } from '../../../schemas/support/printable.js';
import { shellQuoted } from '../../../schemas/support/shell-quote.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import type { TestOptions } from '../../packs/authoring/run-tests.js';
import { acting, type CommonFlags, oneOf, SET } from './terminal.js';

const REPORTERS = ['pretty', 'json', 'tap', 'junit', 'markdown', 'html'];

function summaryText({ runtime, results, summary }: Report): string {
  const lines = results.flatMap(({ title, file, status, failures }) => [
    `${status === 'passed' ? 'passed' : 'FAILED'}  ${title}`,
    ...failures.map(({ line, message }) => `        ${file}:${line}: ${message}`),
  ]);
  lines.push('', `${runtime.name} ${runtime.version}: ${summary.passed} passed, ${summary.failed} failed.`);
  const firstFailed = results.find(({ status }) => status === 'failed')?.title;
  if (firstFailed && results.length > 1)
    lines.push(`To run one case alone, add: --filter ${shellQuoted(firstFailed)}`);
  return printable(`${lines.join('\n')}\n`);
}

/** The runtime may not import the suite, so the suite's own command renders the report. Gives its exit code. */
function renderWithSuite(report: Report, reporter: string, out?: string): number {
  const scratch = mkdtempSync(join(tmpdir(), 'hcp-report-'));
  try {
    const file = join(scratch, 'report.json');
    writeFileSync(file, JSON.stringify(report));
    const conformance = join(packageRoot, 'dist', 'conformance', 'cli', 'main.js');
    const argv = [conformance, 'report', file, '--reporter', reporter, ...(out ? ['--out', out] : [])];
    // With --out, the suite prints a summary of its own, which is worded for a runtime and not for a pack.
    const stdout = out ? 'ignore' : 'inherit';
    return spawnSync(process.execPath, argv, { stdio: ['ignore', stdout, 'inherit'] }).status ?? 2;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

async function test(
  folder: string,
  options: CommonFlags & TestOptions & { reporter: string; out?: string },
): Promise<void> {
  const { json, out } = options;
  const reporter = json ? 'json' : options.reporter;
  const report = await (await import('../../packs/authoring/run-tests.js')).runTests(folder, options);
  const summary = summaryText(report);
  if (reporter === 'pretty' || out) process.stdout.write(summary);
  if (reporter !== 'pretty') {
    process.exitCode = renderWithSuite(report, reporter, out);
    return;
  }
  if (out) {
    mkdirSync(dirname(out), { recursive: true });
    writeWhole(out, summary);
  }
  process.exitCode = report.summary.failed > 0 ? 1 : 0;
}

export function addTestCommand(program: Command): void {
  program
    .command('test <folder>')
    .description("run the cases in a pack's tests.yaml, with no live service")
    .option('--filter <text>', 'run only the cases whose name contains this text')
    .option('--reporter <name>', `the report's format: ${REPORTERS.join(', ')}`, oneOf(REPORTERS), 'pretty')
    .option('--out <file>', 'save the report in this file')
    .option('--record', 'call the real API for each case that has no replies, and save its answers')
    .option('-y, --yes', 'let --record run commands that change data')
    .option(...SET)
    .option('--json', 'print JSON')
    .action(acting(test));
}
