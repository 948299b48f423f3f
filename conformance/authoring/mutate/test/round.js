import { fixtureOf } from '#dist/conformance/engine/load-suite.js';
import { parseYaml } from '#dist/schemas/load/source.js';

export const fixtureFrom = (text) => fixtureOf(parseYaml(text, 'test.yaml'));

/** A fixture of one tool round, with the given expectations. */
export const round = (id, then) =>
  fixtureFrom(
    `{ id: ${id}, title: A tool round, capability: core, requirements: [LOOP-2], given: { tools: { read: {} } },
       model: [{ call: { read: {} } }, { say: Done. }], then: ${then} }`,
  );

export const named = (mutants, ...ids) => ids.map((id) => mutants.find((mutant) => mutant.id === id));
