// Serves the protocol by running a manifest's command once for each prompt.
import { execa } from 'execa';
import { serve } from '../../../schemas/protocol/adapter.js';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';
import { fillText } from '../../chapters/kit/template.js';
import { Evidence } from '../application/evidence.js';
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
  evidence?: Evidence,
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
  evidence?.watch(child);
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

/** By the base URL of a case. */
const evidenceOf = new Map<string, Evidence>();

await serve<{ home: string; base_url: string }>({
  runtime: await launcher.runtime(),
  ...declarationOf(manifest),
  async run(params, host) {
    const { base_url } = params.model;
    const home = host.earlier?.home ?? scratchFolder();
    host.keep({ home, base_url });
    const run = launcher.prepare(params, home, host.callTool);
    writeFiles(manifest, home, run.values);
    const invocation = launcher.invocation((host.earlier && manifest.follow_up) || manifest.command, run);
    const evidence = manifest.own_tool && (evidenceOf.get(base_url) ?? new Evidence(manifest.own_tool));
    if (evidence) evidenceOf.set(base_url, evidence);
    evidence?.lookIn(run);
    const input = fillText(manifest.stdin ?? '', run.values);
    return resultOf(manifest, await execute(invocation, input, host.signal, evidence));
  },
  methods: {
    'own-tool/evidence': (params) => evidenceOf.get((params as { base_url: string }).base_url)?.read() ?? '',
  },
  forget: ({ base_url }) => void evidenceOf.delete(base_url),
});
