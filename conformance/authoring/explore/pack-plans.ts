// Random requests about one pack. Any outcome is expected, so only the invariants and the charts judge them.

import fc, { type Arbitrary } from 'fast-check';
import type { PackSketch, PackStep } from '../../../schemas/generated/index.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import type { Declares } from '../../chapters/loop/case/if-declared.js';
import type { ExploredChapter } from './chapter.js';

const MAX_STEPS = 12;
const SECRET = 'bound-secret-1';
const OPTIONAL = ['hcp.binding', 'hcp.confirm', 'hcp.lands', 'hcp.sense'];

const commandsWith = (list: Record<string, unknown>, send: object): PackSketch['commands'] => ({
  list,
  send: { access: 'write', ...send },
});

function steps(declares: Declares): Arbitrary<PackStep> {
  const among = fc.constantFrom;
  const principal = among(OWNER, 'ada');
  const step = (fields: Record<string, Arbitrary<unknown>>, weight = 1) => ({
    arbitrary: fc.record({
      ...fields,
      as: among(OWNER, OWNER, 'ada'),
    }) as Arbitrary<unknown> as Arbitrary<PackStep>,
    weight,
  });
  const confirm = declares('hcp.confirm');
  const upgrades = [
    commandsWith({}, { confirm }),
    commandsWith({ land: 'shared' }, { confirm }),
    commandsWith({}, {}),
    commandsWith({ rule: false }, {}),
  ];
  const execution = {
    do: among('execute'),
    name: among('list', 'send', 'send', 'other'),
    api: among({}, {}, { status: 500 }),
    ...(declares('hcp.lands') && { audience: among('private', 'private', 'shared') }),
    ...(confirm && {
      confirm: among('allow', 'deny', 'fail', undefined),
      meanwhile: among(undefined, undefined, { do: 'disable', then: { outcome: { not: 'absent' } } }),
    }),
  };
  return fc.oneof(
    step(execution, 6),
    step({ do: among('status', 'enable', 'disable', 'enable', 'remove') }, 3),
    step(
      {
        do: among('grant', 'revoke'),
        to: principal,
        grants: among(['read'], ['write'], ['install'], ['bind'], ['sense']),
      },
      3,
    ),
    step({ do: among('install'), pack: fc.record({ commands: among(...upgrades) }) }, 2),
    ...(declares('hcp.binding')
      ? [step({ do: among('bind'), secret: among(SECRET) }), step({ do: among('unbind') })]
      : []),
    ...(declares('hcp.sense')
      ? [step({ do: among('poll'), api: among({ body: 'a' }, { body: 'a\nb' }, { status: 500 }) }, 2)]
      : []),
  );
}

export const packChapter: ExploredChapter<{ bound: boolean; steps: PackStep[] }> = {
  needs: ['hcp.lifecycle', 'hcp.grants'],
  defaultRequirement: 'PACK-4',
  plans: (declares) =>
    fc.record({
      bound: declares('hcp.binding') ? fc.boolean() : fc.constant(false),
      steps: fc.array(steps(declares), { minLength: 1, maxLength: MAX_STEPS, size: 'max' }),
    }),
  bodyOf: ({ bound, steps: planned }, declares) => ({
    kind: 'pack',
    needs: OPTIONAL.filter(declares),
    given: {
      pack: {
        commands: commandsWith({}, { confirm: declares('hcp.confirm') }),
        ...(declares('hcp.sense') && { triggers: { news: {} } }),
        ...(bound && { binding: 'principal' }),
      },
      grants: { [OWNER]: ['read', 'write', 'sense'] },
      ...(bound && { bound: { [OWNER]: SECRET } }),
    },
    steps: planned.map((step) => ({ ...step, then: { outcome: { not: 'absent' } } })),
  }),
};
