// The commands that should feel instant, beside `list` of MCP's conformance tool.
import { execa } from 'execa';
import { isolatedEnvironment } from '#dist/conformance/targets/protocol/launches.js';
import { CONFORMANCE, type Contender, inScratch, medians, print, times } from './measure.js';
import { mcpScript } from './peers.js';

const ROUNDS = 21;
const PEER = "list of MCP's conformance tool";
const HARNESS = 'dist/reference-runtime/surfaces/cli/main.js';
const HCP = 'dist/reference-runtime/surfaces/hcp/main.js';

export const benchmark = (): Promise<void> =>
  inScratch(async (home) => {
    const command =
      (node: string, ...words: string[]): Contender =>
      () =>
        execa(node, words, { env: isolatedEnvironment(home), extendEnv: false });
    const taken = await medians(ROUNDS, {
      [PEER]: command(process.env.PEER_NODE ?? '', mcpScript('conformance'), 'list'),
      'conformance list': command(process.execPath, CONFORMANCE, 'list'),
      'conformance --help': command(process.execPath, CONFORMANCE, '--help'),
      'harness --help': command(process.execPath, HARNESS, '--help'),
      'hcp --help': command(process.execPath, HCP, '--help'),
      'hcp lint': command(process.execPath, HCP, 'lint', 'fixtures/packs/gold/public-read'),
    });
    for (const [name, ms] of Object.entries(taken)) print(name, ms, times(ms, taken[PEER], "MCP's list"));
  });
