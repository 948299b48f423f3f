import type { ChildProcess } from 'node:child_process';

const living = new Set<number>();

function killGroup(leader: number): void {
  try {
    process.kill(-leader, 'SIGKILL');
  } catch {
    // The whole group has already gone.
  }
}

const killLiving = (): void => living.forEach(killGroup);

/** For a child started `detached`. Until it is released, the group also dies when this process exits. */
export function groupOf({ pid }: ChildProcess): { kill(): void; release(): void } {
  if (pid === undefined) return { kill() {}, release() {} };
  if (living.size === 0) process.on('exit', killLiving);
  living.add(pid);
  return {
    kill() {
      if (living.has(pid)) killGroup(pid);
    },
    release() {
      living.delete(pid);
      if (living.size === 0) process.off('exit', killLiving);
    },
  };
}
