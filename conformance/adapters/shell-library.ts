// What the adapters for virtual shells have in common: the methods, over a library's own shell.
import type {
  Adapter,
  Runner,
  ShellOpenParams,
  ShellOutcome,
  ShellReply,
} from '../../schemas/protocol/adapter.js';
import { paramsOf } from '../../schemas/protocol/peer.js';

export interface LibraryShell {
  exec(script: string, stdin?: string): Promise<ShellOutcome>;
  read(path: string): Promise<string | undefined>;
}

export type AskBuiltin = (name: string, args: string[], stdin: string) => Promise<ShellReply>;

export function shellAdapter(
  open: (params: ShellOpenParams, ask: AskBuiltin) => LibraryShell,
): Pick<Adapter, 'run' | 'methods'> {
  const shells = new Map<string, LibraryShell>();
  function shellOf(id: string): LibraryShell {
    const shell = shells.get(id);
    if (!shell) throw new Error(`there is no shell "${id}"`);
    return shell;
  }
  const asking =
    (run_id: string, runner: Runner): AskBuiltin =>
    (name, args, stdin) =>
      runner.request('shell/builtin', { run_id, call: { name, args, stdin } }) as Promise<ShellReply>;
  return {
    run: async () => ({ stop: { kind: 'failed', message: 'It is a shell, and has no loop.' } }),
    methods: {
      'shell/open'(given, runner) {
        const params = paramsOf('ShellOpenParams', given);
        shells.set(params.run_id, open(params, asking(params.run_id, runner)));
      },
      'shell/exec'(given) {
        const { run_id, script, stdin } = paramsOf('ShellExecParams', given);
        return shellOf(run_id).exec(script, stdin);
      },
      async 'shell/read'(given) {
        const { run_id, path } = paramsOf('ShellReadParams', given);
        return { text: await shellOf(run_id).read(path) };
      },
      'shell/close': (given) => void shells.delete(paramsOf('RunReference', given).run_id),
    },
  };
}
