// When a run's steps go into its session.
import type { JournalEntry, RunEvent } from '../../schemas/generated/index.js';
import type { RunOptions, Tool } from '../loop/options.js';
import type { Session } from './sessions/session.js';

/** The loop journals a prompt before it knows whether it will refuse the run, and a refused run leaves no trace. */
export function recordUnlessRefused(
  record: (entry: JournalEntry) => void,
  emit: (event: RunEvent) => void,
): Pick<RunOptions, 'journal' | 'onEvent'> {
  let waiting: JournalEntry[] | undefined = [];
  return {
    journal: (entry) => void (waiting ? waiting.push(entry) : record(entry)),
    onEvent(event) {
      if (event.kind !== 'refused') waiting?.forEach(record);
      waiting = undefined;
      emit(event);
    },
  };
}

/** Syncs the session first, so that after a power cut the model still learns that a change was begun. */
export function syncingBeforeRun(tool: Tool, session: Session | undefined): Tool {
  if (!session || (!tool.mutates && tool.risk === 'low')) return tool;
  return {
    ...tool,
    run(input, context) {
      session.sync();
      return tool.run(input, context);
    },
  };
}
