// A case of `conformance run` on the reference, with the start of both processes counted in, beside a scenario
// of MCP's conformance tool against a server that is already up.
import { once } from 'node:events';
import { execa } from 'execa';
import { loadSuite, selectCases } from 'harness-spec/conformance';
import { isolatedEnvironment } from '#dist/conformance/targets/protocol/launches.js';
import { CONFORMANCE, inScratch, medians, print, times } from './measure.js';
import { mcpScript } from './peers.js';

const ROUNDS = 5;
/** The cases of one version, so that the figure can be compared between releases. */
const SPEC_VERSION = '1.0';
/** Nothing else listens in the benchmark's network namespace. */
const PORT = '3001';

export const benchmark = (): Promise<void> =>
  inScratch(async (home) => {
    const fixtures = loadSuite().filter(({ value }) => !value.tags?.includes('slow'));
    const cases = selectCases(fixtures, { specVersion: SPEC_VERSION }).length;
    const words = ['run', '--spec-version', SPEC_VERSION, ...fixtures.map(({ file }) => file)];
    const peer = execa({ env: { ...isolatedEnvironment(home), PORT }, extendEnv: false, reject: false });
    const peerNode = process.env.PEER_NODE ?? '';
    const server = peer(peerNode, [mcpScript('server-everything'), 'streamableHttp'], { stdout: 'ignore' });
    // The first thing that it says there is that it listens.
    await once(server.stderr, 'data');
    let scenarios = 0;
    const { ours, theirs, node } = await medians(ROUNDS, {
      ours: () => execa(process.execPath, [CONFORMANCE, ...words]),
      async theirs() {
        const url = `http://localhost:${PORT}/mcp`;
        const { stdout } = await peer(peerNode, [mcpScript('conformance'), 'server', '--url', url]);
        scenarios = stdout.match(/^=== Running scenario/gm)?.length ?? 0;
        if (!stdout.includes('✓ server-initialize')) throw new Error(`MCP's tool judged nothing:\n${stdout}`);
      },
      node: () => execa(process.execPath, ['-e', '0']),
    });
    server.kill();
    await server;
    const [aCase, aScenario] = [ours / cases, theirs / scenarios];
    print(`a scenario of MCP's conformance tool (${scenarios})`, aScenario);
    print('node -e 0', node);
    const remark = `${times(aCase, aScenario, 'a scenario')}, ${times(aCase, node, 'node -e 0')}`;
    print(`a case of conformance run (${cases} of spec ${SPEC_VERSION}, none slow)`, aCase, remark);
  });
