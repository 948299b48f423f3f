import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { Command } from 'commander';
import { packageRoot } from '../../../schemas/support/package-info.js';
import type { TestOptions } from '../../packs/authoring/run-tests.js';
import { acting, type CommonFlags, oneOf, SET } from './terminal.js';

const REPORTERS = ['pretty', 'json', 'tap', 'junit', 'markdown', 'html'];

async function test(
  folder: string,
  options: CommonFlags & TestOptions & { reporter: string; out?: string },
): Promise<void> {
  const report = await (await import('../../packs/authoring/run-tests.js')).runTests(folder, options);
  const scratch = mkdtempSync(join(tmpdir(), 'hcp-report-'));
  try {
    // The runtime imports nothing of the suite, so the suite's own command renders the report.
    const file = join(scratch, 'report.json');
    writeFileSync(file, JSON.stringify(report));
    const flags = [
      '--reporter',
      options.json ? 'json' : options.reporter,
      ...(options.out ? ['--out', options.out] : []),
    ];
    const conformance = join(packageRoot, 'dist', 'conformance', 'cli', 'main.js');
    process.exitCode =
      spawnSync(process.execPath, [conformance, 'report', file, ...flags], { stdio: 'inherit' }).status ?? 2;
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

export function addTestCommand(program: Command): void {
  program
    .command('test <folder>')
    .description("run the cases in a pack's tests.yaml, with no live service")
    .option('--filter <text>', 'only the cases whose name holds this')
    .option('--reporter <name>', REPORTERS.join(', '), oneOf(REPORTERS), 'pretty')
    .option('--out <file>', 'write the report there')
    .option('--record', 'ask the real API for each case that has no replies, and keep its answers')
    .option('-y, --yes', 'let --record send writes')
    .option(...SET)
    .option('--json', 'print JSON')
    .action(acting(test));
}
