// Paths through the pack charts as fixtures. Each prepares a store, and then makes one request.
import type {
  PackFixture,
  PackGrant,
  PackLand,
  PackSketch,
  PackStep,
} from '../../../schemas/generated/index.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import { type InvocationFacts, type PackFacts, READY, type Readiness } from '../../../spec/packs/signals.js';
import { REPLAY_REQUIREMENT } from '../../chapters/packs/driver.js';
import { expectedView } from '../../chapters/packs/judge.js';
import type { Edge } from '../state-space/outside-view.js';
import { eventsIn, type Generator, type PathSummary, summaryOf } from './generator.js';

type Body = Pick<PackFixture, 'given' | 'steps'>;

const SECRET = 'owner-secret-1';
const USES: readonly PackGrant[] = ['read', 'write', 'sense'];

function sharedObstacle({ moves }: Edge): string | undefined {
  for (const event of eventsIn(moves)) {
    if (event.outcome === 'timed-out') return 'it would wait for a clock';
    const runsProgram = event.lacks_program ? !event.lacks_sandbox : event.lacks_sandbox && event.unconfined;
    if (runsProgram) return 'only a written fixture runs a program, or relies on a sandbox';
  }
  return undefined;
}

/** A store in which the owner finds the pack as `found` says. */
function storeWhere(found: Readiness, sketch: PackSketch, grant: PackGrant): Body {
  if (!found.installed) return { given: { pack: sketch, installed: false }, steps: [] };
  const pack: PackSketch = {
    ...sketch,
    ...(!found.bound && { binding: 'principal' }),
    ...(found.lacks_program && { adapter: { program: '/no/such/program' } }),
  };
  return {
    given: {
      pack,
      ...(found.granted && { grants: { [OWNER]: [grant] } }),
      ...(found.bound && sketch.binding && { bound: { [OWNER]: SECRET } }),
      ...(found.lacks_sandbox && {
        program: 'exit 0',
        store: { sandbox: false, unconfined: found.unconfined },
      }),
    },
    steps: [
      ...(found.enabled ? [] : [{ do: 'disable' } as const]),
      ...(found.intact ? [] : [{ do: 'tamper' } as const]),
    ],
  };
}

/** `body` ends with the request, which is given what the chart's effects make it show. */
function generatorFor(
  chart: 'pack' | 'invocation' | 'sense',
  obstacle: (edge: Edge) => string | undefined,
  body: (path: PathSummary) => Body,
): Generator {
  return {
    chart,
    capability: 'spec.loop',
    requirement: REPLAY_REQUIREMENT,
    obstacle: (edge) => sharedObstacle(edge) ?? obstacle(edge),
    write(header, path): PackFixture & typeof header {
      const summary = summaryOf(path);
      const { effects } = summary;
      const { given, steps } = body(summary);
      const step = steps.at(-1) as PackStep;
      const shown = expectedView({ step }, { chart, effects });
      const dropped = effects.flatMap(({ type, grant }) => (type === 'drop-grant' ? grant : []));
      const kept = ['install', 'bind', ...USES.filter((grant) => !dropped.includes(grant))];
      const then = {
        ...shown,
        ...(effects.some(({ type }) => type === 'run-adapter') && { ran: { length: 1 } }),
        ...(effects.some(({ type }) => type === 'warn-of-effect') && { may_have_happened: true }),
        ...(step.do === 'install' &&
          shown.output && { output: { ...shown.output, grants: { in_any_order: kept } } }),
      };
      return { ...header, kind: 'pack', since: '1.1', given, steps: steps.with(-1, { ...step, then }) };
    },
  };
}

function lifecycleObstacle({ moves: [move], to }: Edge): string | undefined {
  if (move?.kind !== 'began' || !to.position.inFlight.some(({ type }) => type === 'save-change'))
    return undefined;
  const { request, present, widens_read, widens_write, widens_sense } = move.context;
  const leavesUsable =
    request === 'install' ? present && !(widens_read && widens_write && widens_sense) : request === 'enable';
  return leavesUsable || request === 'remove' ? undefined : 'the change would not leave the pack available';
}

function sketchWidenedAs({ widens_read, widens_write, widens_sense }: Partial<PackFacts>): PackSketch {
  const land = (isWider = false): { land?: PackLand } => (isWider ? { land: 'shared' } : {});
  return {
    commands: { list: land(widens_read), send: { access: 'write', confirm: true, ...land(widens_write) } },
    triggers: { news: land(widens_sense) },
  };
}

function lifecycleBody({ context, events }: PathSummary): Body {
  const facts = context as PackFacts;
  const { request, present, authorised, acceptable } = facts;
  const found = { ...READY, ...events.find(({ type }) => type === 'assessed'), installed: present };
  const isUpgrade = request === 'install' && present;
  const { given, steps } = storeWhere(
    found,
    isUpgrade ? sketchWidenedAs({}) : { commands: { list: {} } },
    'read',
  );
  const offered = acceptable ? sketchWidenedAs(facts) : { commands: { list: { rule: false } } };
  const step: PackStep = {
    do: request,
    ...(!authorised && { as: 'stranger' }),
    ...(request === 'install' && { pack: offered }),
    ...(request === 'bind' && { secret: SECRET }),
    ...((request === 'grant' || request === 'revoke') && { grants: ['write'] }),
  };
  return {
    given: { ...given, ...(isUpgrade && { grants: { [OWNER]: [...USES] } }) },
    steps: [...steps, step],
  };
}

const CONFIRMED_WRITE = {
  ...READY,
  known: true,
  valid: true,
  access: 'write',
  land: 'private',
  confirm: true,
};

function invocationObstacle({ moves, from, to }: Edge): string | undefined {
  const resolved = eventsIn(moves).find(({ type }) => type === 'resolved');
  const isConfirming = from.depth > 1 || to.position.inFlight.some(({ type }) => type === 'ask-approver');
  if (!resolved || !isConfirming) return undefined;
  const isSame = Object.entries(CONFIRMED_WRITE).every(([field, value]) => resolved[field] === value);
  return isSame ? undefined : 'only a written fixture changes a pack while a person is asked';
}

function invocationBody({ context, events }: PathSummary): Body {
  const found = events[0] as unknown as InvocationFacts;
  const { access, land, confirm, destructive } = found;
  const command = { access, land, confirm, ...(destructive && { destructive }) };
  const { given, steps } = storeWhere(found, { commands: { act: command } }, access);
  const answer = events.find(({ type }) => type.startsWith('approval.'));
  const finished = events.find(({ type }) => type === 'adapter.finished');
  const step: PackStep = {
    do: 'execute',
    audience: context.audience as PackLand,
    ...(!found.known && { name: 'other' }),
    ...(!found.valid && { input: { undeclared: 1 } }),
    ...(context.has_approver === true && {
      confirm: answer ? ((answer.decision ?? 'fail') as PackStep['confirm']) : 'allow',
    }),
    ...(finished &&
      finished.outcome !== 'ok' && { api: finished.inconclusive ? { drop: true } : { status: 500 } }),
  };
  return { given, steps: [...steps, step] };
}

function senseObstacle({ moves, from }: Edge): string | undefined {
  const [event] = eventsIn(moves);
  if (event?.failures) return 'only a written fixture fails twice in a row';
  const isWebhook = from.position.system.sense?.context.source === 'webhook';
  if (!isWebhook || event?.type === 'resolved') return undefined;
  return (from.depth === 2) === (event?.type === 'event.offered')
    ? undefined
    : 'a webhook brings exactly one event';
}

function senseBody({ context, events, effects }: PathSummary): Body {
  const found = events[0] as unknown as Readiness & { known: boolean; signed: boolean };
  const isPoll = context.source === 'poll';
  const sketch: PackSketch = isPoll
    ? { triggers: { news: {} } }
    : { binding: 'principal', triggers: { news: { webhook: {} } } };
  const { given, steps } = storeWhere(found, sketch, 'sense');
  const bringing = (keys: readonly string[]): PackStep =>
    isPoll
      ? { do: 'poll', api: { body: keys.join('\n') } }
      : { do: 'webhook', input: { key: keys[0] }, secret: found.signed ? SECRET : 'another-secret' };
  const offers = events.filter(({ type }) => type === 'event.offered');
  const isFull = offers.some(({ seen, room }) => !seen && room === 0);
  const inbox_limit = 1 + effects.filter(({ type }) => type === 'store-event').length;
  const step: PackStep = {
    ...bringing(offers.map(({ seen }, index) => (seen ? 'old' : `new-${index}`))),
    ...(!found.known && { name: 'other' }),
    ...(events.some(({ outcome }) => outcome === 'adapter-failed') && { api: { status: 500 } }),
  };
  return {
    given: { ...given, ...(isFull && { store: { inbox_limit } }) },
    steps: [...steps, ...(offers.length > 0 ? [bringing(['old'])] : []), step],
  };
}

export const packGenerators: readonly Generator[] = [
  generatorFor('pack', lifecycleObstacle, lifecycleBody),
  generatorFor('invocation', invocationObstacle, invocationBody),
  generatorFor('sense', senseObstacle, senseBody),
];
