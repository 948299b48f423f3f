// `harness run --pack`.
import type { ApprovalFlags } from '../terminal/approvers.js';
import type { RunExtension } from './index.js';

export type PackFlags = ApprovalFlags & { readonly pack?: readonly string[]; readonly unconfined?: boolean };

export const PACK_OPTION = [
  '--pack <id>',
  'offer this installed pack; repeatable',
  (typed: string, earlier: string[] = []): string[] => [...earlier, typed.trim().toLowerCase()],
] as const;

export const packExtension: RunExtension = {
  addOptions(command) {
    command
      .option(...PACK_OPTION)
      .option('--unconfined', "let a pack's program run where there is no sandbox");
    // Spelling out the default tells a run that asks at the terminal from a bridge, which asks its client.
    command.hook('preAction', () => {
      if (command.options.some(({ long }) => long === '--approve') && !command.getOptionValue('approve'))
        command.setOptionValue('approve', 'auto');
    });
  },
  async contribute(context) {
    const flags: PackFlags = context.settings;
    return flags.pack?.length
      ? (await import('./pack-tools.js')).packContribution(context, flags)
      : undefined;
  },
};
