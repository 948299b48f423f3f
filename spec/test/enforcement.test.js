import { readFileSync } from 'node:fs';
import { charts, requirements } from 'harness-spec/spec';
import t from 'tap';
import { globSync } from 'tinyglobby';
import { environments } from '#dist/spec/environments.js';
import { transitionsOf } from '#dist/spec/kit/define.js';

const sourcesIn = (folder) =>
  globSync(`${folder}/**/*.ts`, { ignore: ['**/node_modules/**', '**/adapters/**'] }).map((file) =>
    readFileSync(file, 'utf8'),
  );
const [spec, runtime, runner, model] = ['spec', 'reference-runtime', 'conformance', 'conformance/model'].map(
  sourcesIn,
);
const modules = globSync('dist/spec/**/*.js').map((file) => import(`#${file}`));
const invariants = [
  ...environments.flatMap((environment) => environment.invariants),
  ...(await Promise.all(modules))
    .flatMap((exported) => Object.values(exported).flat())
    .filter((each) => each?.next),
];

const mentions = (text, word) => new RegExp(`\\b${word}\\b`).test(text);

function isCitedAbove(sources, name, id) {
  const declaration = new RegExp(
    `/\\*\\*((?:(?!\\*/)[^])*)\\*/\\n(?:export )?(?:async )?(?:function|const|class) ${name}\\b`,
  );
  return sources.some((source) => source.includes(name) && mentions(declaration.exec(source)?.[1] ?? '', id));
}

const isImported = (name) =>
  [...spec, ...runtime].some((source) => new RegExp(`import \\{[^}]*\\b${name}\\b`).test(source));

function faultsOf({ id, severity, enforcedBy = {} }) {
  const {
    charts: named = [],
    functions = [],
    invariants: stated = [],
    judges = [],
    providerRules,
    host,
  } = enforcedBy;
  const cites = (name) =>
    charts.some(
      (chart) =>
        chart.name === name && transitionsOf(chart.config).some(({ meta }) => meta.requirements.includes(id)),
    );
  const states = (name) => invariants.some((each) => each.name === name && each.requirement === id);
  const isNamed = [...named, ...functions, ...stated, ...judges].length > 0 || providerRules || host?.trim();
  return [
    ...(severity ? [] : ['it has no severity']),
    ...(isNamed ? [] : ['nothing enforces it']),
    ...named.filter((name) => !cites(name)).map((name) => `no transition of the ${name} chart cites it`),
    ...functions
      .filter((name) => !isCitedAbove(spec, name, id))
      .map((name) => `no function ${name} in spec/ cites it in the comment above`),
    ...functions
      .filter((name) => !isImported(name))
      .map((name) => `neither the spec nor the runtime imports ${name}`),
    ...stated.filter((name) => !states(name)).map((name) => `it has no invariant "${name}"`),
    ...judges
      .filter((name) => !isCitedAbove([...spec, ...runner], name, id))
      .map((name) => `no judge ${name} cites it in the comment above`),
    ...(providerRules && !model.some((source) => mentions(source, id))
      ? ['the scripted model refuses nothing for it']
      : []),
  ].map((fault) => `${id}: ${fault}`);
}

t.test('every requirement says what enforces it, and what it names exists and cites it', async (t) => {
  t.strictSame([...requirements.values()].flatMap(faultsOf), []);
});

t.test('a missing or wrong name is found', async (t) => {
  for (const enforcedBy of [
    {},
    { host: ' ' },
    { charts: ['approval'] },
    { functions: ['priceOf'] },
    { functions: ['noSuchFunction'] },
    { invariants: ['no call runs twice'] },
    { judges: ['search'] },
    { providerRules: true },
  ])
    t.not(faultsOf({ id: 'RETRY-7', severity: 'policy', enforcedBy }).length, 0, JSON.stringify(enforcedBy));
});

t.test('no core requirement has the severity "policy"', async (t) => {
  const core = [...requirements.values()].filter(({ capability }) => capability === 'core');
  t.strictSame(
    core.filter(({ severity }) => severity === 'policy').map(({ id }) => id),
    [],
  );
});
