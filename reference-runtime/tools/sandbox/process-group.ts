import type { ChildProcess } from 'node:child_process';

const runningGroups = new Set<number>();

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // The whole group has already gone.
  }
}

const killAll = (): void => runningGroups.forEach(killGroup);

/** For a child started `detached`. Until it is released, the group also dies when this process exits. */
export function groupOf({ pid }: ChildProcess): { kill(): void; release(): void } {
  if (pid === undefined) return { kill() {}, release() {} };
  if (runningGroups.size === 0) process.on('exit', killAll);
  runningGroups.add(pid);
  return {
    kill() {
      if (runningGroups.has(pid)) killGroup(pid);
    },
    release() {
      runningGroups.delete(pid);
      if (runningGroups.size === 0) process.off('exit', killAll);
    },
  };
}
