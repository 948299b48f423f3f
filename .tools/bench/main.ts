// Installs the peers, then runs the benchmarks that are named, or all of them, with nothing but loopback.
import { Argument, Option } from 'commander';
import { build } from 'esbuild';
import { execa } from 'execa';
import { installedPackages } from '#dist/conformance/targets/protocol/adapter-packages.js';
import { InputError } from '#dist/schemas/load/diagnostic.js';
import { createProgram, runProgram } from '#dist/schemas/support/command.js';
import { BUILT } from './measure.js';
import { LIBRARIES, MCP_PEER, MOCK_PEER } from './peers.js';

const BENCHMARKS = ['turn', 'command', 'case', 'start', 'mock', 'pack', 'scale', 'watch'];

async function benchmark(named: readonly string[], { peerNode }: { peerNode: string }): Promise<void> {
  const names = named.length > 0 ? named : BENCHMARKS;
  if (names.includes('case') || names.includes('start')) {
    const { stdout } = await execa(peerNode, ['--version'], { reject: false });
    if (!(Number.parseInt(stdout?.slice(1) ?? '', 10) >= 22))
      throw new InputError({
        code: 'usage',
        cause: "MCP's conformance tool needs Node 22 or later",
        remedy: 'Give the path of one with --peer-node.',
      });
    await installedPackages(MCP_PEER);
  }
  if (names.includes('mock')) await installedPackages(MOCK_PEER);
  if (names.includes('turn')) for (const library of LIBRARIES) await installedPackages(library);
  // Under a TypeScript loader, imports and stack traces cost what they cost no user.
  await build({
    entryPoints: ['.tools/bench/*.ts', '.tools/bench/processes/*.ts'],
    outdir: BUILT,
    format: 'esm',
  });
  const { PATH, HOME, XDG_CACHE_HOME } = process.env;
  const { exitCode } = await execa('.tools/offline', [process.execPath, `${BUILT}/each.js`, ...names], {
    env: { PATH, HOME, XDG_CACHE_HOME, PEER_NODE: peerNode },
    extendEnv: false,
    stdio: 'inherit',
    reject: false,
  });
  process.exitCode = exitCode ?? 2;
}

const program = createProgram('npm run bench --', 'Measures the project beside its peers.')
  .addArgument(new Argument('[benchmarks...]', 'run only these').choices(BENCHMARKS))
  .addOption(new Option('--peer-node <path>', "Node 22 or later, for MCP's tool").default(process.execPath))
  .action(benchmark);
await runProgram(program, 2);
