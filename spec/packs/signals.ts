// The settings, events and effects of the pack charts. Each is declared here and nowhere else.
import type { PackCode, PackGrant, PackLand } from '../../schemas/generated/index.js';
import {
  count,
  type EffectsOf,
  field,
  flag,
  oneOf,
  orNull,
  plainValues,
  type Signals,
  signal,
  type ValuesOf,
} from '../kit/signals.js';
import { loopSignals } from '../loop/signals.js';

export type Ending = PackCode | 'ok';

/** What holds of a pack for one principal at one moment. */
const READINESS = {
  installed: flag('The pack is in the store.', true),
  intact: flag('Its files are those that were authorised.', true),
  enabled: flag('It has not been disabled.', true),
  granted: flag('The principal holds the grant that the request needs.', true),
  bound: flag('Each credential that it needs has a binding.', true),
  lacks_program: flag('The request would run a program, and it cannot be found.'),
  lacks_sandbox: flag('The request would run a program, and nothing can confine it.'),
  unconfined: flag('The operator lets a program run without a sandbox.'),
};

export type Readiness = ValuesOf<typeof READINESS>;
export const READY: Readiness = plainValues(READINESS);

const land = (meaning: string) => oneOf<PackLand>(['private', 'shared', 'public'], meaning);
const outcome = field<Ending>('pack code or "ok"', 'How it ended.', 'ok');
const writeAudit = signal('Write one audit record.', { outcome });
const adapterFinished = signal("The pack's program or API has answered.", { outcome });

const RUN_EFFECTS = {
  resolve: signal('Look up the pack, the principal and what is asked for.', {}, 'resolved'),
  'mint-binding': signal('Give the adapter its credentials.'),
  'run-adapter': signal(
    "Run the pack's program, or call its API.",
    { writable: flag('It may change the workspace.') },
    'adapter.finished',
  ),
  'mask-output': signal('Mask each bound secret in what came back.'),
  'write-audit': writeAudit,
  answer: signal('Answer the caller.', { outcome }),
};

export const packSignals = {
  charts: ['pack'],
  settings: {
    request: oneOf(
      ['status', 'install', 'remove', 'enable', 'disable', 'grant', 'revoke', 'bind', 'unbind'],
      'What is asked.',
    ),
    authorised: flag('The principal may make this change.'),
    present: flag('The pack is in the store.'),
    acceptable: flag('What was offered passes lint, or is a credential that the pack can take.'),
    widens_read: flag('An upgrade widens what the `read` grant covers.'),
    widens_write: flag('An upgrade widens what the `write` grant covers.'),
    widens_sense: flag('An upgrade widens what the `sense` grant covers.'),
  },
  events: {
    'change.saved': signal('The change is in force.'),
    assessed: signal('The pack has been looked at for the principal.', READINESS),
  },
  effects: {
    'drop-grant': signal('Drop a grant from the record in hand. Nothing is in force until it is saved.', {
      grant: oneOf<PackGrant>(['install', 'bind', 'read', 'write', 'sense'], 'Which.'),
    }),
    'save-change': signal('Make the change, whole or not at all.', {}, 'change.saved'),
    assess: signal('Find whether the principal can use the pack.', {}, 'assessed'),
    'write-audit': writeAudit,
    answer: signal('Answer the caller.', {
      outcome,
      reason: orNull(field<PackCode>('pack code', 'Why the pack is unavailable.', 'disabled')),
    }),
  },
} satisfies Signals;

export const invocationSignals = {
  charts: ['invocation'],
  settings: { audience: land('Who will see the result.'), has_approver: flag('There is someone to ask.') },
  events: {
    resolved: signal('The command has been looked up.', {
      ...READINESS,
      known: flag('The pack has that command.', true),
      valid: flag('The input fits its schema.', true),
      access: oneOf(['read', 'write'], 'The grant that it needs.'),
      land: land('The widest audience that may see its result.'),
      confirm: flag('A person must say yes first.'),
      destructive: flag('It deletes or overwrites.'),
    }),
    'approval.answered': loopSignals.events['approval.answered'],
    'approval.failed': loopSignals.events['approval.failed'],
    'adapter.finished': signal("The pack's program or API has answered, or will not.", {
      outcome,
      inconclusive: flag('The call began, and nothing says whether it took effect.'),
    }),
  },
  effects: {
    ...RUN_EFFECTS,
    'warn-of-effect': signal('Say in the answer and the audit record that the write may have happened.'),
    'announce-approval': signal('Report that the command needs a yes, or the decision.', {
      approved: orNull(flag('The decision, once there is one.')),
    }),
    'ask-approver': signal('Ask a person about the command.', {}, 'approval.answered', 'approval.failed'),
  },
} satisfies Signals;

const failures = count('How many polls in a row have failed.');

export const senseSignals = {
  charts: ['sense'],
  settings: { source: oneOf(['poll', 'webhook'], 'Where the events come from.') },
  events: {
    resolved: signal('The trigger has been looked up.', {
      ...READINESS,
      known: flag('The pack has that trigger.', true),
      signed: flag("The webhook is signed with the principal's binding."),
      every_ms: count('The time between good polls.'),
      failures,
    }),
    'adapter.finished': adapterFinished,
    'event.offered': signal('The source has a further event.', {
      seen: flag('It was stored before.'),
      room: count('How many more the inbox takes.'),
    }),
    'events.exhausted': signal('The source has no further event.'),
  },
  effects: {
    ...RUN_EFFECTS,
    'next-event': signal('Take the oldest event that is left.', {}, 'event.offered', 'events.exhausted'),
    'store-event': signal('Put that event in the inbox.'),
    'move-cursor': signal('Move the cursor past that event.'),
    schedule: signal('Set the time of the next poll.', { failures, in_ms: count('The wait until then.') }),
  },
} satisfies Signals;

export type PackFacts = ValuesOf<typeof packSignals.settings>;
export type PackRequest = PackFacts['request'];
export type InvocationFacts = ValuesOf<typeof invocationSignals.events.resolved.fields>;
export type SenseFacts = ValuesOf<typeof senseSignals.events.resolved.fields>;

export type PackEffects = EffectsOf<typeof packSignals>;
export type InvocationEffects = EffectsOf<typeof invocationSignals>;
export type SenseEffects = EffectsOf<typeof senseSignals>;
