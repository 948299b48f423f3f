import fc from 'fast-check';
import t from 'tap';
import { GRANTS, grantsOf, mayRequest, widening } from '#dist/spec/packs/authority.js';
import { pollDelay } from '#dist/spec/packs/calculations.js';
import { holds } from './holds.js';

const held = fc.subarray([...GRANTS]);
const principal = fc.constantFrom('owner', 'ada', 'bob');
const given = fc.array(fc.record({ principal, grant: fc.constantFrom(...GRANTS) }));
const NEEDS = {
  install: 'install',
  remove: 'install',
  enable: 'install',
  disable: 'install',
  bind: 'bind',
  unbind: 'bind',
};

holds(
  t,
  'only the owner grants or revokes, whatever is held',
  fc.constantFrom('grant', 'revoke'),
  principal,
  held,
  (request, who, grants) => mayRequest(request, who, grants) === (who === 'owner'),
);
holds(
  t,
  'each other change needs exactly its own grant',
  fc.constantFrom(...Object.keys(NEEDS)),
  principal,
  held,
  (request, who, grants) => mayRequest(request, who, grants) === grants.includes(NEEDS[request]),
);
holds(t, "what others are given does not change a principal's grants", principal, given, (who, grants) => {
  const own = grants.filter((one) => one.principal === who);
  return grantsOf(who, grants).join() === grantsOf(who, own).join();
});

const LANDS = ['private', 'shared', 'public'];
const rule = fc.record({ land: fc.constantFrom(...LANDS), confirm: fc.boolean() });
const packOf = (access, ruled) => ({
  surface: { binding: { mode: 'none' }, commands: { put: { argv: ['put'] } } },
  policy: { commands: { put: { access, ...ruled } } },
});
holds(
  t,
  'a rule widens only its own access, by a wider land or a lost confirmation',
  fc.constantFrom('read', 'write'),
  rule,
  rule,
  (access, before, after) => {
    const { widens_read, widens_write, widens_sense } = widening(
      packOf(access, before),
      packOf(access, after),
    );
    const isWider =
      LANDS.indexOf(after.land) > LANDS.indexOf(before.land) || (before.confirm && !after.confirm);
    return (
      widens_write === (isWider && access === 'write') &&
      widens_read === (isWider && access === 'read') &&
      !widens_sense
    );
  },
);
holds(
  t,
  'a failing poll waits at least its interval, and no longer than that or an hour',
  fc.integer({ min: 1, max: 1e8 }),
  fc.nat(2000),
  (every, failures) => {
    const delay = pollDelay(every, failures);
    return delay >= every && delay <= Math.max(every, 3_600_000);
  },
);
