// The suite's own loop fixtures demand nothing that a runtime has not declared or cannot look up.
import { readFileSync } from 'node:fs';
import { loadSuite } from 'harness-spec/conformance';
import t from 'tap';
import { plannedRuns } from '#dist/conformance/chapters/loop/case/runs.js';
import { requirementOf } from '#dist/spec/catalogue.js';

// A generated fixture is a path through the charts, all of which `spec.loop` claims.
const fixtures = loadSuite()
  .filter(({ driver, value }) => driver.kind === 'loop' && !value.id.startsWith('generated/'))
  .map(({ value }) => value);

const sets =
  (...limits) =>
  ({ given }) =>
    limits.some((limit) => given.limits?.[limit] !== undefined);
const hooksOn =
  (point) =>
  ({ given }) =>
    given.hooks?.some(({ on }) => on.includes(point));

/** What a run may use, and the capabilities of which it must then name one. */
const USES = [
  [sets('max_turns'), 'loop.turn-ceiling'],
  [sets('max_input_tokens', 'max_output_tokens', 'max_output_tokens_per_turn'), 'loop.token-ceiling'],
  [sets('max_cost_micro_usd'), 'loop.spend-ceiling'],
  [sets('max_duration_ms'), 'loop.deadline'],
  [hooksOn('call'), 'hooks.call', 'portable.hooks'],
  [hooksOn('stop'), 'hooks.stop', 'hooks.points', 'portable.hooks'],
  [({ given }) => given.approver, 'approval.ask', 'approval.deferred'],
  [({ given }) => given.output_schema, 'loop.structured-output', 'portable.structured-output'],
  [
    ({ given }) => given.delegate,
    'delegate.report',
    'delegate.concurrent',
    'delegate.named-agents',
    'portable.delegation',
  ],
  [({ then }) => JSON.stringify(then).includes('"events":'), 'loop.events', 'tools.withheld'],
  [({ cancel }) => cancel, 'loop.cancellation', 'loop.prompt-cancel', 'acp.rules'],
  [({ resume }) => resume, 'approval.deferred'],
  [({ fresh, resume }) => !fresh && !resume, 'loop.follow-up', 'portable.sessions'],
];

t.test('a fixture names the capability of each feature that it uses', async (t) => {
  const missing = fixtures.flatMap((fixture) => {
    const named = [fixture.capability, ...(fixture.needs ?? [])];
    return USES.filter(
      ([uses, ...any]) =>
        plannedRuns(fixture, (id) => named.includes(id)).some(uses) && !any.some((id) => named.includes(id)),
    ).map(([, capability]) => `${fixture.id} needs ${capability}`);
  });
  t.strictSame(missing, []);
});

t.test(
  'each code and outcome that a fixture demands is in the schema, and a warning in a cited requirement',
  async (t) => {
    const schema = readFileSync('schemas/event.schema.json', 'utf8');
    const unstated = fixtures.flatMap((fixture) => {
      const statements = fixture.requirements.map((id) => requirementOf(id).statement).join();
      const demands = JSON.stringify(plannedRuns(fixture).map(({ then }) => then.events));
      return [...demands.matchAll(/"(code|outcome)":"([^"]+)"/g)]
        .filter(
          ([, key, word]) =>
            ![schema, ...(key === 'code' ? [statements] : [])].every((text) => text.includes(`\`${word}\``)),
        )
        .map(([, , word]) => `${fixture.id} demands ${word}`);
    });
    t.strictSame(unstated, []);
  },
);
