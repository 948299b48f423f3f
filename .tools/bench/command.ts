// The whole of `harness run --json` in a fresh process, with a real tool, beside the bare loop in one.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { execa } from 'execa';
import { baseUrlFor, WIRES } from '#dist/conformance/model/wires/index.js';
import { isolatedEnvironment } from '#dist/conformance/targets/protocol/launches.js';
import { startModel } from './loops.js';
import { BUILT, inScratch, medians, print, times } from './measure.js';

const TURNS = 200;
const ROUNDS = 5;
const HARNESS = resolve('dist/reference-runtime/surfaces/cli/main.js');
const BARE = resolve(BUILT, 'processes/bare-command.js');

export const benchmark = (): Promise<void> =>
  inScratch(async (home) => {
    const cwd = join(home, 'project');
    mkdirSync(cwd);
    for (let turn = 1; turn < TURNS; turn++) writeFileSync(join(cwd, String(turn)), `Note ${turn}.\n`);
    const model = await startModel(home);

    async function run(wordsFor: (baseUrl: string) => string[]): Promise<void> {
      const words = wordsFor(await model.ask({ turns: TURNS, tool: 'file_read' }));
      const { stdout } = await execa(process.execPath, words, {
        cwd,
        env: isolatedEnvironment(home),
        extendEnv: false,
        stdin: 'ignore',
      });
      if (!/^Done\.$|"kind":"completed"/m.test(stdout))
        throw new Error(`${words.join(' ')} did not reach its answer`);
    }

    for (const wire of WIRES) {
      const flags = ['--json', '--wire', wire, '--model', 'test-model', '--max-turns', String(TURNS)];
      const { bare, harness } = await medians(ROUNDS, {
        bare: () => run((url) => [BARE, wire, url]),
        harness: () =>
          run((url) => [
            HARNESS,
            'run',
            'Please do the task.',
            ...flags,
            '--base-url',
            baseUrlFor(wire, url),
          ]),
      });
      print(`a turn of a command on ${wire}: bare`, bare / TURNS);
      print(
        `a turn of a command on ${wire}: harness run`,
        harness / TURNS,
        times(harness, bare, 'the bare loop'),
      );
    }
    await model.stop();
  });
