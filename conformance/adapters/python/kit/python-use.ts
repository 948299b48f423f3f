// Runs an adapter's plain_use.py, for the scripts in its reproduce folder.
import { spawn } from 'node:child_process';
import type { Socket } from 'node:net';
import { homedir } from 'node:os';
import { Peer } from '../../../../schemas/protocol/peer.js';
import { pythonLaunch } from '../../../targets/protocol/launches.js';
import type { SetupUse } from '../../library-setup.js';
import type { Ending } from '../../reproduction.js';

/** One process serves all the scenarios of a script, since to load a library takes seconds. */
export function pythonUse(adapter: string): SetupUse {
  let write: (input: unknown) => string;
  let started: { peer: Peer; answers: Socket } | undefined;

  function start(): { peer: Peer; answers: Socket } {
    const { command, args = [], environment } = pythonLaunch(adapter, process.argv[3] ?? '', 'plain_use');
    const python = spawn(command, args, { env: environment(homedir()), stdio: ['pipe', 'pipe', 'inherit'] });
    python.unref();
    const peer = new Peer(
      python.stdout,
      python.stdin,
      (_, params) => ({ text: write(Object(params).input) }),
      console.error,
    );
    void peer.ended.then(() => peer.close('Python has ended'));
    return { peer, answers: python.stdout as Socket };
  }

  return async (setup, tool) => {
    write = tool;
    started ??= start();
    const { peer, answers } = started;
    answers.ref();
    return (await peer.request('use', setup).finally(() => answers.unref())) as Ending;
  };
}
