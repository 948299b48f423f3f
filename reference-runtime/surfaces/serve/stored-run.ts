// A run of the protocol that is stored in a session, just as one of `harness run` is.
import type { SessionStorage } from '../../../schemas/generated/index.js';
import { recordUnlessRefused, syncingBeforeRun } from '../../agent/recording.js';
import { sessionsIn } from '../../agent/sessions/folder.js';
import { openSession } from '../../agent/sessions/session.js';
import { run } from '../../loop/run.js';

/** The folder holds one conversation, so a run that finds a session there carries it on. */
export function runInSession({ folder, resume }: SessionStorage, workspace = process.cwd()): typeof run {
  return async (options) => {
    const { model, onEvent = () => {} } = options;
    const session = await openSession({
      folder,
      workspace,
      model,
      resume: resume || (options.continues && sessionsIn(folder).length > 0) ? 'latest' : undefined,
      warn: (code, message) => onEvent({ kind: 'warning', code, message }),
    });
    try {
      return await run({
        ...options,
        ...recordUnlessRefused(session.append, onEvent),
        tools: options.tools?.map((tool) => syncingBeforeRun(tool, session)),
        continues: options.continues ?? { conversation: session.conversation },
      });
    } finally {
      session.sync();
      session.close();
    }
  };
}
