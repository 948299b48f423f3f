import { chapters, charts } from 'harness-spec/spec';
import t from 'tap';
import { catalogueChanges, chartChanges, fixtureChanges } from '#dist/conformance/authoring/diff/changes.js';

const before = { charts, chapters };
const summary = (changes) => changes.map(({ id, change, may_fail }) => `${change} ${id} ${may_fail}`.trim());

function edited(edit) {
  const after = structuredClone(before);
  const named = (list) => list.find(({ name }) => name.startsWith('approval'));
  edit(named(after.charts), named(after.chapters));
  return summary([...chartChanges(before, after, ['LOOP-18']), ...catalogueChanges(before, after)]);
}
const answers = (chart) => chart.config.states.asking.on['approval.answered'];

t.test(
  'a changed guard or action shows wherever it is used, for the runtimes that are replayed',
  async (t) => {
    t.same(
      edited(() => {}),
      [],
    );
    t.same(
      edited((chart) => chart.guards.allowed.of.splice(1, 1, 'yes')),
      [
        'changed approval.asking:approval.answered[allowed] spec.loop',
        'changed approval.deferred:approval.answered[allowed] spec.loop',
      ],
    );
    t.same(
      edited((chart) => Object.assign(chart.actions.askApprover, { emit: 'ask' })),
      ['changed approval.asking spec.loop'],
    );
  },
);

t.test('a swap of two transitions shows, and removing one does not move the others', async (t) => {
  t.same(
    edited((chart) => answers(chart).unshift(...answers(chart).splice(1, 1))),
    [
      'changed approval.asking:approval.answered[deferred] spec.loop',
      'changed approval.asking:approval.answered[allowed] spec.loop',
    ],
  );
  t.same(
    edited((chart) => answers(chart).shift()),
    ['removed approval.asking:approval.answered[allowed] spec.loop'],
  );
});

t.test('words and citations fail nobody, but a move to another capability may', async (t) => {
  const changes = edited((chart, { requirements }) => {
    chart.config.description = 'Other words.';
    answers(chart)[0].meta.requirements.push('LOOP-2');
    requirements[0].reason = 'Another reason.';
    requirements[1].capability = 'core';
  });
  t.same(changes, [
    'changed approval',
    'changed approval.asking:approval.answered[allowed]',
    'changed APPROVAL-1',
    'changed APPROVAL-2 core',
  ]);
});

t.test(
  'a fixture that is new or expects something else may fail a runtime; one retitled or gone may not',
  async (t) => {
    const base = { title: 'A', capability: 'loop.retry', then: { requests: 2 } };
    const were = { retitled: base, stricter: base, gone: base };
    const are = {
      retitled: { ...base, title: 'B' },
      stricter: { ...base, then: { requests: 1 } },
      fresh: base,
    };
    t.same(summary(fixtureChanges(new Map(Object.entries(were)), new Map(Object.entries(are)))), [
      'changed retitled',
      'changed stricter loop.retry',
      'added fresh loop.retry',
      'removed gone',
    ]);
  },
);
