import { charts } from 'harness-spec/spec';
import t from 'tap';
import { chartFaults, sentFaults } from '#dist/conformance/authoring/check/signals.js';
import { loopSignals } from '#dist/spec/loop/signals.js';
import { signals } from '#dist/spec/signals.js';

function faultsAfter(name, change) {
  const altered = structuredClone(charts);
  change(altered.find((chart) => chart.name === name));
  return chartFaults(altered, signals).join('\n');
}

t.test('the charts keep to their declarations, and each departure is named', async (t) => {
  const reading = (source) => ({ test: 'isSet', of: [{ [source]: 'typo' }] });
  t.same(chartFaults(charts, signals), []);
  t.match(
    faultsAfter('request', ({ guards }) => Object.assign(guards, { retriesSpent: reading('event') })),
    /reads event.typo, which model.failed does not carry/,
  );
  t.match(
    faultsAfter('rule', ({ guards }) => Object.assign(guards, { outOfTime: reading('context') })),
    /reads typo, which is not in its context/,
  );
  t.match(
    faultsAfter('request', ({ actions }) => delete actions.reportReply.with.calls),
    /reads event.calls, which request.replied does not carry/,
  );
  t.match(
    faultsAfter('sense', ({ actions }) => delete actions.backOff.with.in_ms),
    /emits schedule without its field in_ms/,
  );
  t.match(
    faultsAfter('pack', ({ actions }) => Object.assign(actions.assess, { emit: 'typo' })),
    /emits typo, which is not declared/,
  );
  t.same(sentFaults({ type: 'tool.finished' }, loopSignals), [
    'an environment sends tool.finished without failed',
  ]);
});
