// node main.js MANIFEST [PACKAGES]: serves the protocol by running a manifest's command once for each prompt.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { execa, type Options } from 'execa';
import type { ManifestCommand } from '../../../schemas/generated/index.js';
import { serve } from '../../../schemas/protocol/adapter.js';
import { MAX_FRAME_LENGTH } from '../../../schemas/protocol/peer.js';
import { fillCommand, fillText, type Values } from '../../chapters/kit/template.js';
import { declarationOf } from '../manifest/declaration.js';
import { loadManifest } from '../manifest/load-manifest.js';
import { findProgram } from '../manifest-launch.js';
import { fixedValues, runValues } from '../manifest/placeholders.js';
import { environmentOf, writeFiles, writeRelayScript } from '../manifest/run-files.js';
import { type Exit, resultOf } from './run-result.js';
import { startToolServer } from '../manifest/tool-server.js';

/** Leaves room for JSON's escapes in the answer to `run`. */
const MAX_OUTPUT_LENGTH = MAX_FRAME_LENGTH / 8;
/** A daemon that the command leaves behind may hold its pipes open for ever. */
const LAST_OUTPUT_MS = 1000;

const [file = '', packages] = process.argv.slice(2);
const { value: manifest } = loadManifest(file);
const fixed = fixedValues(file, packages);
const offerTools = await startToolServer();
const scratchFolder = (): string => mkdtempSync(join(tmpdir(), '_'));

async function execute(
  command: ManifestCommand,
  values: Values,
  options: Pick<Options, 'cwd' | 'env' | 'cancelSignal'> & { readonly input: string },
): Promise<Exit> {
  const [program = '', ...args] = fillCommand(command, values);
  const child = execa(findProgram(program, file) ?? program, args, {
    ...options,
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

async function runtimeVersion(): Promise<string> {
  const { runtime_version = 'unknown' } = manifest;
  if (typeof runtime_version === 'string') return runtime_version;
  const home = scratchFolder();
  const env = environmentOf(manifest, home, { ...fixed, home });
  const { exitCode, stdout } = await execute(runtime_version, fixed, { cwd: home, env, input: '' });
  return (exitCode === 0 && /\d+\.\d\S*/.exec(stdout)?.[0]) || 'unknown';
}

await serve<string>({
  runtime: { name: manifest.name, version: await runtimeVersion() },
  ...declarationOf(manifest),
  async run(params, host) {
    const home = host.earlier ?? scratchFolder();
    host.keep(home);
    const places = {
      home,
      workspace: params.workspace ?? scratchFolder(),
      mcp_url: offerTools(params.tools ?? [], host.callTool),
      mcp_script: join(home, 'runner-tools.mjs'),
    };
    const values = { ...fixed, ...runValues(manifest, params, places) };
    writeRelayScript(places.mcp_script, places.mcp_url);
    writeFiles(manifest, home, values);
    const exit = await execute((host.earlier && manifest.follow_up) || manifest.command, values, {
      cwd: places.workspace,
      env: environmentOf(manifest, home, values),
      input: fillText(manifest.stdin ?? '', values),
      cancelSignal: host.signal,
    });
    return resultOf(manifest, exit);
  },
});
