import { suggest } from '../../../schemas/load/suggest.js';
import { offerOf } from '../../../spec/loop/functions/offer.js';
import type { RunSetup } from '../../../spec/loop/setup.js';
import { builtInToolName } from '../context/common-names.js';

/** One hook file serves runs with and without --write, so these get no warning when they are absent. */
const WRITERS = ['file_write', 'file_edit'];

/** A warning for each name in a hook's `tools` that no call of the run can have. */
export function unknownToolWarnings(run: Omit<RunSetup, 'approver'>): string[] {
  const names = [...offerOf(run).callable.map(({ name }) => name), ...WRITERS];
  return (run.hooks ?? []).flatMap(({ name: hook, tools = [] }) => {
    // A hook file lists each name in lower case too.
    const spellings = (tool: string): string[] =>
      tools.filter((one) => one.toLowerCase() === tool.toLowerCase());
    return tools
      .filter((tool) => spellings(tool)[0] === tool && !spellings(tool).some((one) => names.includes(one)))
      .map((tool) => {
        const meant = builtInToolName(tool);
        const remedy = meant
          ? `Here it is called "${meant}".`
          : (suggest(tool, names) ?? 'See: harness tools');
        return `the hook ${hook} never fires for "${tool}", as this run has no such tool. ${remedy}`;
      });
  });
}
