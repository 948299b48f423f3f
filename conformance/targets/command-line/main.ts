// Serves the protocol by running a manifest's command once for each prompt.
import { execa } from 'execa';
import { serve } from '../../../schemas/protocol/adapter.js';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';
import { fillText } from '../../chapters/kit/template.js';
import { declarationOf } from '../manifest/declaration.js';
import { type Invocation, Launcher, scratchFolder } from '../manifest/launcher.js';
import { writeFiles } from '../manifest/run-files.js';
import { type Exit, resultOf } from './run-result.js';

/** Leaves room for JSON's escapes in the answer to `run`. */
const MAX_OUTPUT_LENGTH = MAX_FRAME_LENGTH / 8;
/** A daemon that the command leaves behind may hold its pipes open for ever. */
const LAST_OUTPUT_MS = 1000;

const launcher = await Launcher.ofThisProcess();
const { manifest } = launcher;

async function execute(
  { program, args, cwd, env }: Invocation,
  input: string,
  cancelSignal: AbortSignal,
): Promise<Exit> {
  const child = execa(program, args, {
    cwd,
    env,
    input,
    cancelSignal,
    extendEnv: false,
    reject: false,
    stripFinalNewline: false,
    maxBuffer: MAX_OUTPUT_LENGTH,
  });
  child.on('exit', () =>
    setTimeout(() => {
      child.stdout.destroy();
      child.stderr.destroy();
    }, LAST_OUTPUT_MS),
  );
  const { exitCode, signal, isMaxBuffer, code, stdout = '', stderr = '' } = await child;
  if (isMaxBuffer) throw new Error(`the command printed over ${MAX_OUTPUT_LENGTH} characters`);
  const how = exitCode === undefined ? (signal ?? code ?? 'not started') : `exit code ${exitCode}`;
  return { exitCode, stdout, stderr, how };
}

await serve<string>({
  runtime: await launcher.runtime(),
  ...declarationOf(manifest),
  async run(params, host) {
    const home = host.earlier ?? scratchFolder();
    host.keep(home);
    const run = launcher.prepare(params, home, host.callTool);
    writeFiles(manifest, home, run.values);
    const invocation = launcher.invocation((host.earlier && manifest.follow_up) || manifest.command, run);
    return resultOf(
      manifest,
      await execute(invocation, fillText(manifest.stdin ?? '', run.values), host.signal),
    );
  },
});
