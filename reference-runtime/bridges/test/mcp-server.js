import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { draftProfile } from '#dist/reference-runtime/mcp/draft.js';

const SERVER = fileURLToPath(new URL('../../test/faulty-mcp-server.js', import.meta.url));

/** Gives a bridge a child process, whose tools `notes_data` and `notes_stall` have high risk. */
export async function mcpServer(at) {
  const pidFile = join(at.home, 'pid');
  const profile = await draftProfile('notes', [process.execPath, SERVER, 'none', pidFile], []);
  return {
    flags: ['--mcp-profile', at.write('../notes.toml', profile)],
    isAlive() {
      try {
        return process.kill(Number(readFileSync(pidFile, 'utf8')), 0);
      } catch {
        return false;
      }
    },
  };
}
