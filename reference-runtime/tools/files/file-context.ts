import type { Risk } from '../../../schemas/generated/index.js';
import type { FileContents } from './file-contents.js';
import { isLikelySecret } from './likely-secret.js';
import type { Workspace } from './workspace.js';

export interface FileToolOptions {
  /** Reading a likely secret is then a call of high risk, and `search` leaves such files unread. */
  readonly guard_secrets?: boolean;
  /** False lets `search` and `find` look in what Git ignores. */
  readonly gitignore?: boolean;
  /** Every `file_write` is then `exact`. */
  readonly exact_writes?: boolean;
  /** Files of instructions. A read in a folder below the top that has one says so, once. */
  readonly instruction_files?: readonly string[];
}

/** What the file tools of one conversation share. */
export interface FileContext extends FileToolOptions {
  readonly workspace: Workspace;
  readonly contents: FileContents;
}

export function riskOfReading({ workspace, guard_secrets }: FileContext, path?: string): Risk | undefined {
  if (!guard_secrets || path === undefined) return undefined;
  const { named, real } = workspace.placeToRead(path);
  return isLikelySecret(named) || isLikelySecret(real) ? 'high' : undefined;
}
