// A pack's command in a running host, beside the same program in the same sandbox with no pack around it.
import { join } from 'node:path';
import { execa } from 'execa';
import { PackStore } from 'harness-spec/runtime';
import { findSandbox } from '#dist/reference-runtime/tools/sandbox/index.js';
import { inScratch, medians, print, times } from './measure.js';

const ROUNDS = 101;

export const benchmark = (): Promise<void> => inScratch(measure);

async function measure(scratch: string): Promise<void> {
  const { sandbox, reason } = await findSandbox();
  if (!sandbox) throw new Error(reason);
  const [home, workspace] = [join(scratch, 'store'), join(scratch, 'work')];
  const git = execa({ extendEnv: false, env: { PATH: process.env.PATH } });
  await git`git init --quiet ${workspace}`;
  await git`git -C ${workspace} -c user.name=bench -c user.email=bench@example.com commit --allow-empty -m First`;
  const store = new PackStore({ home });
  await store.install('fixtures/packs/gold/public-read');
  await store.grant('history', ['read']);
  const server = execa(
    'node',
    [
      'dist/reference-runtime/surfaces/hcp/main.js',
      'serve',
      '--port',
      '0',
      '--json',
      '--workspace',
      workspace,
    ],
    { env: { HCP_HOME: home }, stderr: 'inherit', reject: false },
  );
  const check = (output: unknown): void => {
    if (!String(output).includes('First')) throw new Error(`git log gave: ${output}`);
  };
  try {
    const { url, token } = JSON.parse(String((await server[Symbol.asyncIterator]().next()).value));
    const { bare, library, api } = await medians(ROUNDS, {
      async bare() {
        const argv = ['git', 'log', '--oneline', '--max-count=10', '--'];
        const place = { cwd: workspace, readOnly: [workspace], hidden: [home] };
        check((await sandbox.run({ argv, ...place, timeoutMs: 30_000 })).stdout.text);
      },
      async library() {
        check((await store.execute({ pack: 'history', command: 'log', invoker: 'api', workspace })).output);
      },
      async api() {
        const response = await fetch(`${url}/v1/packs/history/commands/log`, {
          method: 'POST',
          headers: { authorization: `Bearer ${token}` },
          body: '{}',
        });
        check(await response.text());
      },
    });
    print('git log in the sandbox', bare);
    print('the same through PackStore', library, times(library, bare, 'the bare program'));
    print('the same through hcp serve, with its client', api, times(api, bare, 'the bare program'));
  } finally {
    server.kill();
    await server;
  }
}
