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
import {
  codeForCapability,
  codeForRequirement,
  FAILED_PACK_TEST,
  FINDING_KINDS,
  type FindingKind,
  provokes,
  SEVERITY_NAMES,
} from '../../reporting/findings/catalogue.js';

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

function ofFinding(kind: FindingKind, suite: readonly Fixture[]): Explanation {
  const { code, severity, title, symptom, remedy, breaks } = kind;
  const fixtures = suite.filter(({ value }) => provokes(kind, value));
  const broken = breaks.flatMap((id) => requirements.get(id) ?? []);
  const head = `${code} (${SEVERITY_NAMES[severity].toLowerCase()})\n  ${title}\n  Effect: ${symptom}\n  Remedy: ${remedy}`;
  return {
    data: { code, severity, title, symptom, remedy, requirements: breaks, fixtures: idsOf(fixtures) },
    text: head + section('Requirements', broken.map(sentence)) + section('Fixtures', fixtures.map(titled)),
  };
}

/** A finding whose code is made from a requirement or a capability is explained by that. */
export function explain(typed: string, paths: readonly string[]): Explanation {
  const suite = loadSuite(paths);
  const id = typed.toLowerCase();
  for (const [name, requirement] of requirements)
    if (id === name.toLowerCase() || id === codeForRequirement(name))
      return ofRequirement(requirement, suite);
  for (const [name, meaning] of capabilities)
    if (id === name || id === codeForCapability(name)) return ofCapability(name, meaning, suite);
  const fixture = suite.find(({ value }) => value.id === id);
  if (fixture) return ofFixture(fixture);
  const kinds = [...FINDING_KINDS, FAILED_PACK_TEST];
  const kind = kinds.find(({ code }) => code === id);
  if (kind) return ofFinding(kind, suite);
  const known = [
    ...requirements.keys(),
    ...capabilities.keys(),
    ...idsOf(suite),
    ...kinds.map(({ code }) => code),
  ];
  throw new InputError({
    code: 'no-match',
    cause: `no requirement, capability, fixture or finding has the id "${typed}"`,
    remedy: suggest(typed, known) ?? 'See: conformance list',
  });
}
