/**
 * Kills a process and all its descendants at once, so that none has time to tidy up. Its process group is not enough:
 * agents start their commands and MCP servers in groups of their own.
 */
export async function killTree(pid: number): Promise<void> {
  const { default: pidtree } = await import('pidtree');
  // It rejects if the process has already gone.
  for (const member of await pidtree(pid, { root: true }).catch(() => [pid])) {
    try {
      process.kill(member, 'SIGKILL');
    } catch {
      // It ended by itself meanwhile.
    }
  }
}
