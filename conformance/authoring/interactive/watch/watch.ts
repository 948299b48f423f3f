// On each save: builds, and then checks the spec and runs the affected fixtures side by side.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { constants, setPriority } from 'node:os';
import { text } from 'node:stream/consumers';
import type { CaseResult } from '../../../../schemas/generated/index.js';
import { formatDiagnostic } from '../../../../schemas/load/diagnostic.js';
import { packageRoot } from '../../../../schemas/support/package-info.js';
import { pack } from '../recordings/recording.js';
import { publishedRecordings } from '../recordings/store.js';
import { onEachSave } from '../source/clone.js';
import { diagnosticsOf, runJob } from '../source/job.js';
import { rebuild, savedSinceBuild } from '../source/rebuild.js';
import type { FixturesInput, FixturesMessage } from './fixtures-job.js';

export interface WatchOptions {
  readonly filter: readonly string[];
  readonly check: boolean;
  readonly signal: AbortSignal;
  print(line: string): void;
}

const MAX_FAILURES_SHOWN = 5;
const MAX_FILES_NAMED = 3;
const WAITING = 'Waiting for a save. Ctrl-C stops.';

function describeFailed({ id, wire, file, status, reason, failures }: CaseResult): string[] {
  return [
    `✗ ${id}${wire ? ` (${wire})` : ''} ${status}${reason ? `: ${reason}` : ''}`,
    ...failures
      .slice(0, MAX_FAILURES_SHOWN)
      .map(({ requirement, line, message }) => `    ${file}:${line}: ${requirement}: ${message}`),
  ];
}

function nameFiles(files: readonly string[]): string {
  const more = files.length - MAX_FILES_NAMED;
  return `${files.slice(0, MAX_FILES_NAMED).join(', ')}${more > 0 ? ` and ${more} more` : ''}`;
}

/** Gives its violations and its last line. */
async function runCheck(signal: AbortSignal): Promise<{ passed: boolean; lines: string[] }> {
  const command = ['dist/conformance/cli/main.js', 'check'];
  const child = spawn(process.execPath, command, { cwd: packageRoot, stdio: ['ignore', 'pipe', 'pipe'] });
  const stop = (): void => void child.kill('SIGKILL');
  signal.addEventListener('abort', stop);
  // The fixtures give the first verdict, so they get the processor first.
  if (child.pid) setPriority(child.pid, constants.priority.PRIORITY_LOW);
  const [stdout, stderr, [code]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  signal.removeEventListener('abort', stop);
  const paragraphs = stdout.trim().split('\n\n');
  const total = paragraphs.pop() || `it could not run: ${stderr.trim().split('\n')[0]}`;
  return { passed: code === 0, lines: [...paragraphs.filter((each) => each.startsWith('✗')), total] };
}

export async function watch({ filter, check, signal: stop, print }: WatchOptions): Promise<void> {
  const recordings = new Map(publishedRecordings().map((recording) => [recording.id, recording]));
  let unbuilt = savedSinceBuild();

  async function round(files: readonly string[], signal: AbortSignal): Promise<void> {
    const began = performance.now();
    const verdict = (passed: boolean, words: string): void =>
      print(`${passed ? '✓' : '✗'} ${words} (${((performance.now() - began) / 1000).toFixed(1)} s)`);
    const saved = [...new Set([...unbuilt, ...files])];
    print(saved.length > 0 ? `\nChanged: ${nameFiles(saved)}` : 'Checking the spec as it stands.');
    await rebuild(saved, print);
    if (signal.aborted) return;

    const ended = new AbortController();
    const live = AbortSignal.any([signal, ended.signal]);
    let checking: Promise<void> | undefined;
    async function checkSpec(): Promise<void> {
      const { passed, lines } = await runCheck(live);
      if (live.aborted) return;
      for (const line of lines.slice(0, -1)) print(line);
      verdict(passed, `check: ${lines.at(-1)}`);
    }

    let tally = { passed: 0, failed: 0, skipped: 0, errored: 0 };
    function onMessage(message: FixturesMessage): void {
      if (message.kind === 'played') {
        const { recording, result } = message;
        recordings.set(recording.id, recording);
        tally[result.status]++;
        const isBad = result.status === 'failed' || result.status === 'errored';
        if (isBad && tally.failed + tally.errored <= MAX_FAILURES_SHOWN)
          print(describeFailed(result).join('\n'));
        return;
      }
      const { kind, group, count } = message;
      const name = group === 'affected' ? 'affected fixtures' : 'other fixtures';
      if (kind === 'starting') {
        // The spec has loaded, so `check` will not repeat an error of the other process.
        if (check) checking ??= checkSpec();
        tally = { passed: 0, failed: 0, skipped: 0, errored: 0 };
        if (count > 0) print(`Running the ${name}: ${count}`);
        return;
      }
      const counts = Object.entries(tally).flatMap(([status, total]) =>
        total > 0 ? `${total} ${status}` : [],
      );
      verdict(tally.failed + tally.errored === 0, `${name}: ${counts.join(', ') || 'none'}`);
    }

    const input: FixturesInput = { saved, filter, recordings: pack([...recordings.values()]) };
    try {
      await runJob(new URL('fixtures-job.js', import.meta.url), input, onMessage, signal);
      await checking;
    } finally {
      ended.abort();
    }
    if (signal.aborted) return;
    unbuilt = [];
    print(WAITING);
  }

  function onError(error: unknown): void {
    for (const diagnostic of diagnosticsOf(error)) print(`✗ ${formatDiagnostic(diagnostic)}`);
    print(WAITING);
  }

  await onEachSave(round, onError, stop);
}
