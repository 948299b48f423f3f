// The `shell/*` methods of `harness serve`.

import type { ShellOpenParams, ShellOpenResult } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Runner } from '../../../schemas/protocol/adapter.js';
import { paramsOf } from '../../../schemas/protocol/peer.js';
import { shell as chapter } from '../../../spec/shell/requirements.js';
import type { ShellBuiltin, ShellOptions } from '../../tools/shell/common/options.js';
import { whyNoShell, whyNoTypescript } from '../../tools/shell/common/packages.js';
import type { VirtualShell } from '../../tools/shell/virtual-shell.js';
import type { Service } from './service.js';

function withheld(): Record<string, string> {
  const noShell = whyNoShell();
  if (noShell) return Object.fromEntries(Object.keys(chapter.capabilities).map((id) => [id, noShell]));
  const noTypescript = whyNoTypescript();
  return noTypescript ? { 'shell.typescript': noTypescript } : {};
}

function optionsOf(params: ShellOpenParams, runner: Runner): ShellOptions {
  const { run_id, settings, builtins = [], tools, transport } = params;
  const ask = <Answer>(method: string, fields: object): Promise<Answer> =>
    runner.request(method, { run_id, ...fields }) as Promise<Answer>;
  const builtin: ShellBuiltin = (call) => ask('shell/builtin', { call });
  return {
    ...settings,
    builtins: Object.fromEntries(builtins.map((name) => [name, builtin])),
    toolbox: tools && { tools, call: (name, input) => ask('tool/call', { name, arguments: input }) },
    transport: transport ? (request) => ask('shell/fetch', { request }) : undefined,
  };
}

export const shellService: Service = async () => {
  const shells = new Map<string, VirtualShell>();

  function shellOf({ run_id }: { run_id: string }): VirtualShell {
    const shell = shells.get(run_id);
    if (!shell) throw new InputError({ code: 'run-id', cause: `there is no shell "${run_id}"` });
    return shell;
  }

  async function open(params: ShellOpenParams, runner: Runner): Promise<ShellOpenResult> {
    if (shells.has(params.run_id)) return { refused: `the shell "${params.run_id}" is already open` };
    try {
      const { openShell } = await import('../../tools/shell/open.js');
      shells.set(params.run_id, await openShell(optionsOf(params, runner)));
      return {};
    } catch (error) {
      if (error instanceof InputError) return { refused: error.message };
      throw error;
    }
  }

  return {
    unsupported: withheld(),
    methods: {
      'shell/open': (params, runner) => open(paramsOf('ShellOpenParams', params), runner),
      'shell/exec'(params) {
        const exec = paramsOf('ShellExecParams', params);
        return shellOf(exec).exec(exec.script, { stdin: exec.stdin });
      },
      'shell/resume'(params) {
        const resume = paramsOf('ShellResumeParams', params);
        return shellOf(resume).resume(resume.reply);
      },
      'shell/read'(params) {
        const read = paramsOf('ShellReadParams', params);
        return { text: shellOf(read).readFile(read.path) };
      },
      'shell/snapshot': (params) => ({ snapshot: shellOf(paramsOf('RunReference', params)).snapshot() }),
      'shell/cancel': (params) => shellOf(paramsOf('RunReference', params)).cancel(),
      'shell/close'(params) {
        const { run_id } = paramsOf('RunReference', params);
        const shell = shells.get(run_id);
        shells.delete(run_id);
        return shell?.close();
      },
    },
    close: async () => void (await Promise.all([...shells.values()].map((shell) => shell.close()))),
  };
};
