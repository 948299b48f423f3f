// A case of `conformance run` on the reference, with the start of both processes counted in.
import { execa } from 'execa';
import { loadSuite, selectCases } from 'harness-spec/conformance';
import { medians, print } from './measure.js';

const ROUNDS = 3;

export async function benchmark(): Promise<void> {
  const fixtures = loadSuite().filter(({ value }) => !value.tags?.includes('slow'));
  const cases = selectCases(fixtures).length;
  const { suite, node } = await medians(ROUNDS, {
    suite: () => execa('node', ['dist/conformance/cli/main.js', 'run', ...fixtures.map(({ file }) => file)]),
    node: () => execa('node', ['-e', '0']),
  });
  print(`a case of conformance run (${cases} cases, none slow)`, suite / cases);
  print('node -e 0', node);
}
