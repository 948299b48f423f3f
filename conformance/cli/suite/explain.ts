import { InputError } from '../../../schemas/load/diagnostic.js';
import { readText } from '../../../schemas/load/read-text.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { capabilities, requirements } from '../../../spec/catalogue.js';
import { charts } from '../../../spec/charts.js';
import { transitionsOf } from '../../../spec/kit/define.js';
import type { Requirement } from '../../../spec/kit/requirement.js';
import type { Fixture } from '../../chapters/kit/driver.js';
import { loadSuite } from '../../engine/load-suite.js';
import { requirementIn } from '../../engine/own-requirements.js';

export interface Explanation {
  readonly data: object;
  readonly text: string;
}

const section = (heading: string, lines: readonly string[]): string =>
  lines.length === 0 ? '' : `\n\n${heading}\n${lines.map((line) => `  ${line}`).join('\n')}`;
const sentence = ({ id, statement }: Requirement): string => `${id}  ${statement}`;
const titled = ({ value }: Fixture): string => `${value.id}  ${value.title}`;
const idsOf = (fixtures: readonly Fixture[]): string[] => fixtures.map(({ value }) => value.id);

function ofRequirement(requirement: Requirement, suite: readonly Fixture[]): Explanation {
  const { id, level, capability, since, statement, reason } = requirement;
  const fixtures = suite.filter(({ value }) => value.requirements.includes(id));
  const transitions = charts
    .flatMap(({ config }) => transitionsOf(config))
    .flatMap((transition) => (transition.meta.requirements.includes(id) ? transition.id : []));
  const head = `${id} (${level}, capability ${capability}, since ${since})\n  ${statement}\n  Why: ${reason}`;
  return {
    data: { ...requirement, transitions, fixtures: idsOf(fixtures) },
    text: head + section('Transitions', transitions) + section('Fixtures', fixtures.map(titled)),
  };
}

function ofCapability(id: string, meaning: string, suite: readonly Fixture[]): Explanation {
  const own = [...requirements.values()].filter(({ capability }) => capability === id);
  const fixtures = suite.filter(({ value }) => value.capability === id);
  return {
    data: { id, meaning, requirements: own, fixtures: idsOf(fixtures) },
    text: `${id}\n  ${meaning}${section('Requirements', own.map(sentence))}${section('Fixtures', fixtures.map(titled))}`,
  };
}

function ofFixture(fixture: Fixture): Explanation {
  const cited = fixture.value.requirements.map((id) => requirementIn(fixture.value, id));
  const source = readText(fixture.file).trimEnd().split('\n');
  return {
    data: { ...fixture.value, file: fixture.file },
    text: titled(fixture) + section('Requirements', cited.map(sentence)) + section(fixture.file, source),
  };
}

export function explain(typed: string, paths: readonly string[]): Explanation {
  const suite = loadSuite(paths);
  const id = typed.toLowerCase();
  const requirement = requirements.get(typed.toUpperCase());
  if (requirement) return ofRequirement(requirement, suite);
  const meaning = capabilities.get(id);
  if (meaning) return ofCapability(id, meaning, suite);
  const fixture = suite.find(({ value }) => value.id === id);
  if (fixture) return ofFixture(fixture);
  const remedy =
    suggest(typed, [...requirements.keys(), ...capabilities.keys(), ...idsOf(suite)]) ??
    'See: conformance list';
  throw new InputError({
    code: 'no-match',
    cause: `no requirement, capability or fixture has the id "${typed}"`,
    remedy,
  });
}
