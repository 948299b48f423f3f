// The scripts that both packages share.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { ExtensionFactory } from '@mariozechner/pi-coding-agent';
import { otherProvider } from '../follow-up-scenarios.js';
import { PIXEL } from '../mcp-scenarios.js';
import { type Edit, lostResult, type UseInFolder } from '../portable-scenarios.js';
import { ALL_WIRES, type PlainUse, reproduce } from '../reproduction.js';
import { callOf } from '../scenario-parts.js';
import { useWith } from './plain-use.js';
import type { Version } from './session.js';

export const edit: Edit = (oldText, newText, id) =>
  callOf('edit', { path: 'notes.txt', edits: [{ oldText, newText }] }, id);

export const inFolder =
  (version: Version): UseInFolder =>
  (wire, baseUrl, folder) =>
    useWith(version, { folder })(wire, baseUrl, String);

/** One session, with a prompt to each provider and then to the first again. */
export const acrossProviders =
  (version: Version): PlainUse =>
  async (wire, baseUrl, write) => {
    const ask = useWith(version, { sessionManager: version.library.SessionManager.inMemory() });
    await ask(wire, baseUrl, write);
    await ask(otherProvider(wire), baseUrl, write);
    return ask(wire, baseUrl, write);
  };

/** One session, with an image in its first prompt and none in its second. */
export const afterAnImage =
  (version: Version): PlainUse =>
  async (wire, baseUrl, write) => {
    const sessionManager = version.library.SessionManager.inMemory();
    await useWith(version, { sessionManager, image: PIXEL })(wire, baseUrl, write);
    return useWith(version, { sessionManager })(wire, baseUrl, write);
  };

/** A first session never finishes its slow call, as if it had been killed. A second resumes from its file. */
export async function reproduceLostResult(version: Version): Promise<void> {
  const { SessionManager } = version.library;
  const use: PlainUse = async (wire, baseUrl, write) => {
    const folder = mkdtempSync(join(tmpdir(), 'sessions-'));
    await new Promise((stuck) => {
      const hold: ExtensionFactory = (pi) =>
        void pi.on('tool_result', ({ input }) =>
          input.path === 'slow' ? new Promise<undefined>(stuck) : undefined,
        );
      void useWith(version, {
        sessionManager: SessionManager.create(folder, folder),
        extensionFactories: [hold],
      })(wire, baseUrl, write);
    });
    await sleep(300);
    return useWith(version, { sessionManager: SessionManager.continueRecent(folder, folder) })(
      wire,
      baseUrl,
      write,
    );
  };
  await reproduce(use, ALL_WIRES, lostResult('portable/sessions/finished-call-of-a-killed-round', 'a kill'));
}
