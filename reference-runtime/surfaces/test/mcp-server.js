import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { draftProfile } from '#dist/reference-runtime/tools/mcp/draft.js';

export const SERVER = fileURLToPath(new URL('../../tools/mcp/test/faulty-server.js', import.meta.url));

export function isAlive(pidFile) {
  const pid = Number(readFileSync(pidFile, 'utf8'));
  try {
    // An orphan stays a zombie where nothing reaps it, as in some containers.
    return (
      process.kill(pid, 0) &&
      !(existsSync('/proc') && /\) Z /.test(readFileSync(`/proc/${pid}/stat`, 'utf8')))
    );
  } catch {
    return false;
  }
}

/** Gives a bridge a child process, whose tools, such as `notes_data`, have high risk. */
export async function mcpServer(at) {
  const pidFile = join(at.home, 'pid');
  const profile = await draftProfile('notes', [process.execPath, SERVER, 'none', pidFile], []);
  return { flags: ['--mcp-profile', at.write('../notes.toml', profile)], isAlive: () => isAlive(pidFile) };
}
