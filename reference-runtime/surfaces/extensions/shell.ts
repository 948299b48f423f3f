// `harness run --shell`.

import { InputError } from '../../../schemas/load/diagnostic.js';
import { collect } from '../../../schemas/support/command.js';
import type { AgentSettings } from '../../agent/settings.js';
import { Withheld } from '../../tools/shell/common/packages.js';
import type { RunExtension } from './index.js';
import { addLanguage, LANGUAGE_HELP, type Language, URL_HELP } from './shell-flags.js';

interface Settings extends AgentSettings {
  readonly shell?: boolean;
  readonly shellAllowUrl?: string[];
  readonly shellLanguage?: Language[];
}

export const shellExtension: RunExtension = {
  addOptions(command) {
    command
      .option('--shell', 'offer a virtual shell over the workspace')
      .option('--shell-allow-url <url>', URL_HELP, collect)
      .option('--shell-language <name>', LANGUAGE_HELP, addLanguage);
  },

  async contribute({ settings, workspace }) {
    const { shell, shellAllowUrl: allow_urls, shellLanguage: languages }: Settings = settings;
    if (!shell) {
      if (!allow_urls && !languages) return undefined;
      const flag = allow_urls ? '--shell-allow-url' : '--shell-language';
      throw new InputError({ code: 'bad-options', cause: `${flag} needs a shell`, remedy: 'Add --shell.' });
    }
    const { shellTool } = await import('../../tools/shell/shell-tool.js');
    try {
      return { tools: [await shellTool(workspace, { allow_urls, languages })] };
    } catch (error) {
      if (!(error instanceof Withheld)) throw error;
      return { withheld: [{ tool: 'shell', reason: error.message }] };
    }
  },
};
