import type { Chapter } from '../kit/chapter.js';
import { numbered } from '../kit/requirement.js';

export const packs: Chapter = {
  name: 'packs',
  title: 'Harness Packs',
  summary:
    'A pack wraps a program or an API in three files. A runtime lints, authorises, binds, sandboxes and executes it, and fails closed.',
  charts: ['pack', 'invocation', 'sense'],
  capabilities: {
    'hcp.lint': 'Checks a pack before it is installed.',
    'hcp.classes': 'Checks a pack against the shape of its class.',
    'hcp.lifecycle': 'Installs, pins, upgrades, disables and removes packs.',
    'hcp.grants': 'Enforces five separate grants for each principal and pack.',
    'hcp.lands': 'Keeps a result from an audience that is too wide.',
    'hcp.confirm': 'Asks a person before a command that needs it.',
    'hcp.binding': 'Gives a credential to the adapter and to nothing else.',
    'hcp.sandbox': "Confines a pack's program.",
    'hcp.availability': 'Says why a pack cannot be used.',
    'hcp.invokers': 'Runs a command the same way for a terminal, an agent, an API and a page.',
    'hcp.skill': "Gives an agent a pack's skill when it asks.",
    'hcp.sense': 'Turns polls and signed webhooks into events in an inbox.',
    'hcp.audit': 'Records every ending.',
  },
  requirements: [
    ...numbered('PACK', '1.0', {
      1: {
        capability: 'hcp.lint',
        statement:
          'A pack with an unknown field, a command or trigger that has no rule, or a template that names no input fails lint and is not installed.',
        reason: 'What nobody wrote a rule for must not run.',
        severity: 'policy',
        enforcedBy: { charts: ['pack'], invariants: ['nothing unfit is saved'] },
      },
      2: {
        capability: 'hcp.lint',
        statement:
          'A pack that holds a secret fails lint, and one saved with a byte-order mark and CRLF is the same as a clean one.',
        reason: 'Packs are passed around, and edited on every system.',
        severity: 'policy',
        enforcedBy: { host: "Lint reads a pack's files, and the charts get its verdict." },
      },
      3: {
        capability: 'hcp.classes',
        statement: 'A pack that does not have the shape of its class fails lint.',
        reason: 'A class tells an operator what to expect before reading the rest.',
        severity: 'policy',
        enforcedBy: { host: "Lint reads a pack's files, and the charts get its verdict." },
      },
      4: {
        capability: 'hcp.lifecycle',
        statement: 'Installing copies the pack, so a later edit of its source changes nothing.',
        reason: 'What runs must be what was reviewed.',
        severity: 'policy',
        enforcedBy: { charts: ['pack'] },
      },
      5: {
        capability: 'hcp.lifecycle',
        statement:
          'An upgrade that adds or alters a command or trigger, widens a land, drops a confirmation, or changes the adapter or binding, drops the grants that this affects and no other.',
        reason: 'A grant covers the pack as it was when the grant was given.',
        severity: 'policy',
        enforcedBy: { charts: ['pack'], functions: ['widening'] },
      },
      6: {
        capability: 'hcp.lifecycle',
        statement: 'An upgrade that fails leaves the old version working.',
        reason: 'Trying an upgrade must be safe.',
        severity: 'policy',
        enforcedBy: { charts: ['pack'] },
      },
      7: {
        capability: 'hcp.lifecycle',
        statement:
          'A disabled pack runs nothing until it is enabled, and a removed one is unknown and leaves no grant or binding behind.',
        reason: 'An operator needs a switch, and a clean way out.',
        severity: 'policy',
        enforcedBy: { charts: ['pack', 'invocation'], invariants: ['only an enabled pack runs'] },
      },
      8: {
        capability: 'hcp.lifecycle',
        statement: 'A pack whose installed files have changed runs nothing until it is installed again.',
        reason: 'The grants were for other files.',
        severity: 'policy',
        enforcedBy: { charts: ['pack', 'invocation'], invariants: ['only pinned files run'] },
      },
      9: {
        capability: 'hcp.grants',
        statement:
          'Installing, removing, enabling and disabling need the `install` grant, binding needs `bind`, and only the owner grants or revokes.',
        reason: 'Whoever can change a pack or its grants can do anything that it can.',
        severity: 'policy',
        enforcedBy: {
          charts: ['pack'],
          functions: ['mayRequest'],
          invariants: ['no change without its grant'],
        },
      },
      10: {
        capability: 'hcp.availability',
        statement:
          "A pack's status names the first of grant, binding, program and sandbox that the principal lacks.",
        reason: 'A capability that is absent without a reason cannot be mended.',
        severity: 'policy',
        enforcedBy: { charts: ['pack', 'invocation'] },
      },
      11: {
        capability: 'hcp.skill',
        statement:
          'A skill is one screen, and its body is given only to a principal for whom the pack is available.',
        reason: 'Context is scarce, and a skill for an unusable pack misleads.',
        severity: 'policy',
        enforcedBy: { functions: ['mayUse'] },
      },
      12: {
        capability: 'hcp.audit',
        statement:
          'Every request to change a pack, its grants or its bindings writes one audit record, without the secret.',
        reason: 'The log must show how a permission came to be.',
        severity: 'policy',
        enforcedBy: { charts: ['pack'], invariants: ['every ending is audited once'] },
      },
      13: {
        capability: 'hcp.binding',
        statement:
          'A binding is taken only for a credential that the pack names, and is void once an upgrade changes where it goes.',
        reason: 'A secret was entrusted to one destination.',
        severity: 'policy',
        enforcedBy: { charts: ['pack'] },
      },
      14: {
        capability: 'spec.loop',
        statement: 'What can be seen of each request about a pack is a path through the pack charts.',
        reason: 'The charts are the rules, and fixtures only sample them.',
        severity: 'policy',
        enforcedBy: { judges: ['PackReplay'] },
      },
    }),
    ...numbered('EXEC', '1.0', {
      1: {
        capability: 'hcp.invokers',
        statement:
          'A command that the pack lacks, or input that breaks its schema or has a field that it does not name, is refused before anything runs.',
        reason: 'The surface is all that exists.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'], invariants: ['only valid input runs'] },
      },
      2: {
        capability: 'hcp.sandbox',
        statement:
          'A value fills one argument of a program, meets no shell, and is refused where it would be read as an option.',
        reason: 'Input comes from models and strangers.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'] },
      },
      3: {
        capability: 'hcp.invokers',
        statement: "A value cannot change a request's host, climb its path or add to its query.",
        reason: 'The policy was written for the request as the surface shows it.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'] },
      },
      4: {
        capability: 'hcp.grants',
        statement:
          'A command runs only for a principal who holds the grant of its access, and no grant implies another.',
        reason: 'Permission to write is not permission to read, nor is owning the store.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'], invariants: ['no run without its grant'] },
      },
      5: {
        capability: 'hcp.lands',
        statement:
          "A request whose audience is wider than the command's land is refused before anything runs.",
        reason: 'A result cannot be taken back from those who saw it.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'], invariants: ['no run for too wide an audience'] },
      },
      6: {
        capability: 'hcp.confirm',
        statement:
          'A command that needs confirmation runs only after a yes, so not after a no, a failure to ask, or with nobody to ask.',
        reason: 'Only a yes is a yes.',
        severity: 'policy',
        enforcedBy: {
          charts: ['invocation'],
          invariants: ['a yes comes before a call that needs one, and covers one run'],
        },
      },
      7: {
        capability: 'hcp.confirm',
        statement:
          'The person is shown the arguments as they will be used, is asked again for each call, and is not asked about a call that would be refused.',
        reason: 'A yes covers what was shown, once.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'] },
      },
      8: {
        capability: 'hcp.confirm',
        statement:
          'A call whose grant was revoked, or whose pack was replaced, while it awaited confirmation does not run.',
        reason: 'A question can stay open for a long time.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'] },
      },
      9: {
        capability: 'hcp.binding',
        statement:
          "The adapter gets the host's credential or the principal's own, never another principal's, and without one nothing runs.",
        reason: 'A principal acts only as themselves.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'], invariants: ['no run without its binding'] },
      },
      10: {
        capability: 'hcp.binding',
        statement: 'A bound secret is masked in output, errors and audit records.',
        reason: 'Programs and APIs echo what they are given.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'] },
      },
      11: {
        capability: 'hcp.binding',
        statement: 'A redirect to another origin is not followed.',
        reason: 'It would carry the credential or the input elsewhere.',
        severity: 'policy',
        enforcedBy: { host: 'The HTTP client follows redirects.' },
      },
      12: {
        capability: 'hcp.sandbox',
        statement: 'A `read` command cannot change the workspace, and a `write` command can.',
        reason: "The policy is enforced, whatever the pack's author claims.",
        severity: 'policy',
        enforcedBy: { charts: ['invocation'], invariants: ['a read cannot write'] },
      },
      13: {
        capability: 'hcp.sandbox',
        statement: 'A program sees neither the store nor the temporary files of others.',
        reason: 'The store holds every secret.',
        severity: 'policy',
        enforcedBy: { host: 'Only the operating system can start, confine and end a program.' },
      },
      14: {
        capability: 'hcp.availability',
        statement:
          'With no sandbox a program does not run, unless the operator allows it, which the audit record says.',
        reason: 'Running unconfined is a decision, never a fallback.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'], invariants: ['no run without a sandbox or leave'] },
      },
      15: {
        capability: 'hcp.invokers',
        statement:
          'A command that fails, or passes its deadline, ends with a code that says which, and output past its limit is cut and says so.',
        reason: 'A wrapped program must not hang or flood its caller.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'] },
      },
      16: {
        capability: 'hcp.invokers',
        statement: 'The invoker is recorded, and changes neither the verdict nor the result.',
        reason: 'There is one command, however it is reached.',
        severity: 'policy',
        enforcedBy: { host: 'The charts are never told the invoker, so only the audit record can hold it.' },
      },
      17: {
        capability: 'hcp.audit',
        statement:
          'Every invocation, run or refused, writes exactly one audit record with its principal, command and outcome.',
        reason: 'A log with gaps proves nothing.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'], invariants: ['every ending is audited once'] },
      },
      18: {
        capability: 'hcp.availability',
        statement: 'A refusal names the first gate that fails, in the order of its chart.',
        reason:
          'A script or a person mends one thing at a time, and must be told the same thing by every runtime.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'] },
      },
    }),
    ...numbered('EXEC', '1.1', {
      19: {
        capability: 'hcp.invokers',
        statement:
          "A number keeps every digit from a command's input to its request, and from the reply to its output.",
        reason: 'A rounded id names another record.',
        severity: 'policy',
        enforcedBy: { host: 'The charts never see an input or an output.' },
      },
      20: {
        capability: 'hcp.invokers',
        statement:
          'A write that was sent and got no conclusive answer is not sent again, and its error and audit record say that it may have happened.',
        reason: 'A caller who is told only that it failed will do it twice.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'] },
      },
      21: {
        capability: 'hcp.confirm',
        statement:
          'A destructive command runs only after a yes, whatever its rule says of confirmation, and an upgrade that takes the mark away drops the `write` grant.',
        reason: 'What it deletes cannot be brought back.',
        severity: 'policy',
        enforcedBy: { charts: ['invocation'], functions: ['widening'] },
      },
    }),
    ...numbered('SENSE', '1.0', {
      1: {
        capability: 'hcp.sense',
        statement: 'A poll stores each event once, oldest first, by its key.',
        reason: 'Sources repeat themselves.',
        severity: 'policy',
        enforcedBy: { charts: ['sense'] },
      },
      2: {
        capability: 'hcp.sense',
        statement:
          'A trigger meets the gates of a command, with the `sense` grant, before its source is asked or its event stored.',
        reason: 'Listening uses the same account as acting.',
        severity: 'policy',
        enforcedBy: { charts: ['sense'], invariants: ['a trigger meets the gates of a command'] },
      },
      3: {
        capability: 'hcp.sense',
        statement:
          "An event stays in its principal's inbox until they acknowledge it, and nobody else can read or acknowledge it.",
        reason: 'An event that was missed is lost, and one that another principal reads has leaked.',
        severity: 'policy',
        enforcedBy: { host: 'The inbox is storage.' },
      },
      4: {
        capability: 'hcp.sense',
        statement:
          "A webhook is stored only if its body is signed with the principal's binding, and once however often it comes.",
        reason: 'Anyone can send a request, or send it again.',
        severity: 'policy',
        enforcedBy: { charts: ['sense'], invariants: ['only a signed webhook is stored'] },
      },
      5: {
        capability: 'hcp.sense',
        statement: 'A full inbox says so, and the cursor stays before the first event that was not stored.',
        reason: 'A bound must delay events, never lose them.',
        severity: 'policy',
        enforcedBy: {
          charts: ['sense'],
          invariants: ['only a new event with room is stored, and only then does the cursor move'],
        },
      },
      6: {
        capability: 'hcp.sense',
        statement:
          'Each failed poll in a row doubles the wait for the next, a good one restores it, and commands keep working.',
        reason: 'A source in trouble needs room, and one loop must not stop the other.',
        severity: 'policy',
        enforcedBy: { charts: ['sense'], functions: ['pollDelay'] },
      },
      7: {
        capability: 'hcp.sense',
        statement:
          'A poll cannot write, an event starts no command, and a bound secret in an event is masked.',
        reason: 'An event is data from outside.',
        severity: 'policy',
        enforcedBy: { charts: ['sense'], invariants: ['a poll cannot write'] },
      },
      8: {
        capability: 'hcp.lands',
        statement: "An event is not given to an audience that is wider than its trigger's land.",
        reason: 'Events are results too.',
        severity: 'policy',
        enforcedBy: { functions: ['landRank'] },
      },
    }),
    ...numbered('SENSE', '1.1', {
      9: {
        capability: 'hcp.sense',
        statement: "A number keeps every digit in an event's key, its data and the cursor.",
        reason: 'Two ids that round to one number would make the second event a duplicate.',
        severity: 'policy',
        enforcedBy: { host: 'The charts never see an event.' },
      },
      10: {
        capability: 'hcp.sense',
        statement:
          'A credential that only signs webhooks stops, while it is unbound, those webhooks and nothing else.',
        reason: 'Most users of a pack never set up its webhook.',
        severity: 'policy',
        enforcedBy: { functions: ['missingCredentials'] },
      },
    }),
  ],
};
