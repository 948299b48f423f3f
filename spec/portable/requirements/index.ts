import type { Chapter } from '../../kit/chapter.js';
import { portableCommands } from './commands.js';
import { portableCompaction } from './compaction.js';
import { portableDelegation } from './delegation.js';
import { portableFiles } from './files.js';
import { portableHooks } from './hooks.js';
import { portableImages } from './images.js';
import { portableMcp } from './mcp.js';
import { portableSessions } from './sessions.js';
import { portableSteering } from './steering.js';
import { portableStructuredOutput } from './structured-output.js';

/** A requirement belongs here only if the maintainers of a harness that fails it would agree that it is a bug. */
export const portableChapters: readonly Chapter[] = [
  portableCompaction,
  portableMcp,
  portableSessions,
  portableFiles,
  portableCommands,
  portableDelegation,
  portableHooks,
  portableStructuredOutput,
  portableSteering,
  portableImages,
];
