// A runtime with a network and mounts of its own. Both ends of its link lie in namespaces that the test makes.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { execa } from 'execa';
import t from 'tap';
import { folderWith } from './support.js';

const MAIN = 'dist/conformance/cli/main.js';
const [RUNNER, RUNTIME] = ['10.99.0.1', '10.99.0.2'];

/** Starts the reference as a container would: linked to the runner by a veth pair, with SHARED mounted at INSIDE only. */
const CONTAINER = `set -eu
exec unshare --net --mount sh -euc '
  ip link add inner type veth peer name outer netns "$RUNNER_PID"
  ip address add ${RUNTIME}/24 dev inner && ip link set inner up
  nsenter --net=/proc/$RUNNER_PID/ns/net sh -ec "ip link set outer master hub up"
  mount --bind "$SHARED" "$INSIDE" && mount -t tmpfs hidden "$SHARED"
  exec "$NODE" dist/reference-runtime/surfaces/cli/main.js serve'`;

const HUB = `ip link set lo up && ip link add hub type bridge && ip address add ${RUNNER}/24 dev hub && ip link set hub up`;

const FIXTURE = `id: container/reads-and-writes
title: A runtime in a container works in the runner's workspace
capability: tools.files
requirements: [LOOP-2]
wires: [openai-chat]
given:
  builtin: { write: true }
  approve_up_to: destructive
  files: { in.txt: from outside }
model:
  - call: { file_read: { path: in.txt } }
  - expect: { results: [{ contains: from outside }] }
    call: { file_write: { path: out.txt, text: from inside } }
  - say: Done.
then: { stop: completed, files: { out.txt: from inside } }
`;

const folder = folderWith({ 'container.sh': CONTAINER, 'case.yaml': FIXTURE });
const [shared, inside] = [folderWith(), folderWith()];

async function run(...flags) {
  const command = [
    process.execPath,
    MAIN,
    'run',
    join(folder, 'case.yaml'),
    '--runtime',
    `sh ${folder}/container.sh`,
  ];
  const { stdout, stderr } = await execa(
    'unshare',
    [
      '--map-root-user',
      '--net',
      'sh',
      '-c',
      `${HUB} && RUNNER_PID=$$ exec "$@"`,
      'sh',
      ...command,
      '--json',
      ...flags,
    ],
    {
      env: {
        PATH: `${process.env.PATH}:/usr/sbin:/sbin`,
        NODE: process.execPath,
        SHARED: shared,
        INSIDE: inside,
      },
      reject: false,
    },
  );
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout).results[0];
}

const NETWORK = ['--model-listen', '0.0.0.0', '--model-host', RUNNER];
const MOUNT = ['--workspaces', shared, '--workspaces-as', inside];

t.setTimeout(300_000);

t.test('with the addresses and the path given, it reaches the model and the workspace', async (t) => {
  t.hasStrict(await run(...NETWORK, ...MOUNT), { status: 'passed', reason: undefined });
  t.strictSame(readdirSync(shared), [], 'nothing is left in the shared folder');
});

t.test('it does not reach a model that listens on loopback', async (t) => {
  const { status, timeline, rerun } = await run('--model-host', RUNNER, ...MOUNT);
  t.equal(status, 'failed');
  t.notOk(timeline.some(({ from }) => from === 'model'));
  t.match(
    rerun,
    `--model-host ${RUNNER} --workspaces ${shared}`,
    'the line that reruns it keeps the options',
  );
});

t.test("it does not find the workspace at the runner's path", async (t) => {
  t.equal((await run(...NETWORK, '--workspaces', shared)).status, 'failed');
});
