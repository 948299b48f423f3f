// The requirements and capabilities. It loads no chart, so a command that only lists or explains starts quickly.
import { acp } from './acp/requirements.js';
import { dialectChapter } from './dialects/requirements.js';
import { history } from './history/requirements.js';
import type { Chapter } from './kit/chapter.js';
import type { Requirement } from './kit/requirement.js';
import { approvals } from './loop/requirements/approvals.js';
import { budgets } from './loop/requirements/budgets.js';
import { compaction } from './loop/requirements/compaction.js';
import { conservation } from './loop/requirements/conservation.js';
import { context } from './loop/requirements/context.js';
import { delegation } from './loop/requirements/delegation.js';
import { hooks } from './loop/requirements/hooks.js';
import { loop } from './loop/requirements/loop.js';
import { recovery } from './loop/requirements/recovery.js';
import { retries } from './loop/requirements/retries.js';
import { structuredOutput } from './loop/requirements/structured-output.js';
import { tools } from './loop/requirements/tools.js';
import { wires } from './loop/requirements/wires.js';
import { workspace } from './loop/requirements/workspace.js';
import { packs } from './packs/requirements.js';
import { portableChapters } from './portable/requirements/index.js';
import { rules } from './rule-repair/requirements.js';
import { shell } from './shell/requirements.js';

export const SPEC_VERSION: string = '1.1';

export const chapters: readonly Chapter[] = [
  loop,
  history,
  wires,
  conservation,
  dialectChapter,
  retries,
  budgets,
  tools,
  approvals,
  hooks,
  compaction,
  recovery,
  structuredOutput,
  workspace,
  delegation,
  context,
  acp,
  packs,
  shell,
  rules,
  ...portableChapters,
];

export const requirements: ReadonlyMap<string, Requirement> = new Map(
  chapters.flatMap((chapter) => chapter.requirements).map((requirement) => [requirement.id, requirement]),
);

/** What each capability means, by id. */
export const capabilities: ReadonlyMap<string, string> = new Map(
  chapters.flatMap((chapter) => Object.entries(chapter.capabilities)),
);

export function requirementOf(id: string): Requirement {
  const requirement = requirements.get(id);
  if (!requirement) throw new Error(`the spec has no requirement ${id}`);
  return requirement;
}
