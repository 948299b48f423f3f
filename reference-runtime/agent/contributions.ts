// What an agent works with: the contributions of the built-in parts and of its host's extensions.
import { messageOf } from '../../schemas/load/diagnostic.js';
import type { RunOptions } from '../loop/options.js';
import type { WorkspaceOptions } from '../tools/index.js';
import { builtInParts } from './built-in.js';
import type { Contribution, Extension, ExtensionContext } from './extension.js';
import { loadKnowledge } from './knowledge.js';

export interface Contributions {
  readonly contributions: readonly Contribution[];
  readonly options: Required<
    Pick<RunOptions, 'tools' | 'withheld' | 'hooks' | 'skills' | 'agents' | 'memories'>
  >;
  /** Runs `step` on each contribution in turn. A step that fails warns, and the rest still run. */
  forEachContribution(step: (contribution: Contribution) => void | Promise<void>): Promise<void>;
}

export async function gatherContributions(
  context: ExtensionContext,
  extensions: readonly Extension[] = [],
  fileOptions: Partial<WorkspaceOptions> = {},
): Promise<Contributions> {
  const { skills, skillFolders, agents, memories } = loadKnowledge(context);
  const builtIn = builtInParts({ ...fileOptions, read_only_folders: skillFolders });
  const contributions: Contribution[] = [];
  const forEachContribution: Contributions['forEachContribution'] = async (step) => {
    for (const contribution of contributions) {
      try {
        await step(contribution);
      } catch (error) {
        context.warn('extension-failed', messageOf(error));
      }
    }
  };
  try {
    for (const extension of [...builtIn, ...extensions]) contributions.push((await extension(context)) ?? {});
  } catch (error) {
    await forEachContribution((contribution) => contribution.close?.());
    throw error;
  }
  const isDisplaced = (name: string, owner: Contribution): boolean =>
    contributions.some((other) => other !== owner && other.displaces?.includes(name));
  const options: Contributions['options'] = {
    get tools() {
      return contributions.flatMap(
        (owner) => owner.tools?.filter(({ name }) => !isDisplaced(name, owner)) ?? [],
      );
    },
    get withheld() {
      return contributions.flatMap((contribution) => contribution.withheld ?? []);
    },
    hooks: contributions.flatMap((contribution) => contribution.hooks ?? []),
    skills: [...skills, ...contributions.flatMap((contribution) => contribution.skills ?? [])],
    agents,
    memories,
  };
  return { contributions, options, forEachContribution };
}
