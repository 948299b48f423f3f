// The requirements and capabilities. It loads no chart, so a command that only lists or explains starts quickly.
import type { Chapter } from './kit/chapter.js';
import type { Requirement } from './kit/requirement.js';
import { approvals } from './requirements/approvals.js';
import { budgets } from './requirements/budgets.js';
import { compaction } from './requirements/compaction.js';
import { context } from './requirements/context.js';
import { delegation } from './requirements/delegation.js';
import { hooks } from './requirements/hooks.js';
import { loop } from './requirements/loop.js';
import { packs } from './requirements/packs.js';
import { retries } from './requirements/retries.js';
import { rules } from './requirements/rules.js';
import { shell } from './requirements/shell.js';
import { structuredOutput } from './requirements/structured-output.js';
import { tools } from './requirements/tools.js';
import { wires } from './requirements/wires.js';
import { workspace } from './requirements/workspace.js';

export const SPEC_VERSION = '1.0';

export const chapters: readonly Chapter[] = [
  loop,
  wires,
  retries,
  budgets,
  tools,
  approvals,
  hooks,
  compaction,
  structuredOutput,
  workspace,
  delegation,
  context,
  packs,
  shell,
  rules,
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
