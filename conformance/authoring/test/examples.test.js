import { readFileSync } from 'node:fs';
import { spec } from 'harness-spec/spec';
import t from 'tap';
import { builtSubject, examplesIn, loadExamples } from '#dist/conformance/authoring/check/examples.js';
import { parseYaml } from '#dist/schemas/load/source.js';

async function failuresOf(examples) {
  const subject = await builtSubject(spec, examples);
  return examples.flatMap((example) => example.failure(subject) ?? []);
}

t.test('every worked example of the spec holds', async (t) => {
  const examples = loadExamples();
  t.ok(examples.length > 300);
  t.same(await failuresOf(examples), []);
});

t.test('a wrong value, and a name that is not exported, fail with their place', async (t) => {
  const text = `version: 1
module: packs/calculations
exports:
  landRank:
    - { given: [shared], gives: 1 }
    - { given: [public], gives: 3 }
  gone: [{ gives: absent }]`;
  const failures = await failuresOf(examplesIn(parseYaml(text, 'a.yaml')));
  t.equal(failures.length, 2);
  t.match(failures, [
    /a.yaml:6: landRank: gives should be 3, and is 2/,
    /a.yaml:7: gone: .*does not export it/,
  ]);
});

t.test(
  'a module with examples has one for each of its lists of words, since no mutant adds to a list',
  async (t) => {
    const examples = loadExamples();
    const unstated = [...new Set(examples.flatMap(({ module }) => module ?? []))].flatMap((module) => {
      const lists = readFileSync(`spec/${module}.ts`, 'utf8').matchAll(
        /const ([A-Z_]+)\b.* = (?:new Set\(|\[\s*')/g,
      );
      const stated = examples.filter((one) => one.module === module).map(({ text }) => JSON.parse(text)[0]);
      return [...lists].flatMap(([, name]) => (stated.includes(name) ? [] : `${module}: ${name}`));
    });
    t.same(unstated, []);
  },
);
