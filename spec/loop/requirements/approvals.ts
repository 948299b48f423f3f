import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const approvals: Chapter = {
  name: 'approvals',
  title: 'Approvals',
  summary: 'A call whose risk is above the unattended ceiling runs only on an explicit yes.',
  charts: ['approval'],
  capabilities: {
    'approval.ask': 'Asks an approver about risky calls.',
    'approval.reasons': 'The model is told the reason for a denial.',
    'approval.deny-by-default': 'With no approver, a risky call is denied.',
    'approval.never-silent': 'An approval that fails or cannot be asked is a denial, and is announced.',
    'approval.ceiling': 'The risk that runs unasked can be set.',
    'approval.deferred': 'An approval can wait, across a restart.',
  },
  requirements: [
    ...numbered('APPROVAL', '1.0', {
      1: {
        capability: 'approval.deny-by-default',
        statement:
          'With no approver, a call above the ceiling does not run, and gets a failed result that is not empty.',
        reason: 'Forgetting to set up approvals must be safe.',
        severity: 'policy',
        enforcedBy: { charts: ['approval'], invariants: ['with no approver, a risky call never runs'] },
      },
      2: {
        capability: 'approval.ask',
        statement:
          'A call that needs approval has no effect unless it was allowed, and a denied call gets a failed result.',
        reason: 'This is the promise that an approval prompt makes.',
        severity: 'policy',
        enforcedBy: {
          charts: ['tool-call', 'approval'],
          invariants: ['a risky call runs only once allowed'],
        },
      },
      3: {
        capability: 'approval.ask',
        statement:
          'The approver is asked once about each such call, sees its arguments, and an allowed call runs once.',
        reason: 'A yes covers what was shown, one time.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call', 'approval'] },
      },
      4: {
        capability: 'approval.never-silent',
        statement: 'An approver that fails, or gives an answer that is not a decision, has denied.',
        reason: 'Only a yes is a yes.',
        severity: 'policy',
        enforcedBy: { charts: ['approval'] },
      },
      5: {
        capability: 'approval.ceiling',
        statement: 'A call is asked about exactly when its risk is above `approve_up_to`.',
        reason: 'Unattended runs need a line, and it is drawn by risk alone.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'] },
      },
      6: {
        capability: 'loop.gates',
        statement: 'Nobody is asked about a call that an earlier gate refuses.',
        reason: 'Pointless prompts teach people to say yes.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'] },
      },
      7: {
        capability: 'approval.deferred',
        statement:
          'A deferred approval stops the run `awaiting-approval` with a checkpoint, before the call runs or the model is asked again; under `spec.loop` the stop has a `checkpoint_id`.',
        reason: 'A person may answer tomorrow.',
        severity: 'policy',
        enforcedBy: { charts: ['loop', 'tool-call', 'approval'] },
      },
      8: {
        capability: 'approval.deferred',
        statement:
          "Resumed in any process, the run carries out the decision once, finishes the turn's other calls, and repeats nothing.",
        reason: 'A restart must neither lose nor double an effect.',
        severity: 'policy',
        enforcedBy: { charts: ['loop', 'approval'] },
      },
      9: {
        capability: 'approval.deferred',
        statement: 'Resuming stops the run `refused` if the tools or settings have changed.',
        reason: 'The approval was for what the tool was then.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], functions: ['setupDigest'] },
      },
      10: {
        capability: 'approval.deferred',
        statement: 'A new prompt in place of the decision closes the waiting call without running it.',
        reason: 'Moving on is not consent.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'] },
      },
      11: {
        capability: 'approval.never-silent',
        statement:
          'Each call that needs approval is announced by `approval-required`, and the decision by `approval-resolved`, also when nobody could be asked.',
        reason: 'A silent denial looks like a model that did nothing.',
        severity: 'policy',
        enforcedBy: { charts: ['approval'] },
      },
    }),
    ...numbered('APPROVAL', '1.1', {
      12: {
        capability: 'approval.reasons',
        statement: "A denial's reason reaches the model, in the result of the call that was denied.",
        reason: 'Without it the model tries the same thing again.',
        severity: 'policy',
        enforcedBy: { host: 'The runtime words the result.' },
      },
      13: {
        capability: 'approval.deferred',
        statement: 'The usage that a resumed run reports includes what it spent before the deferral.',
        reason: 'It is one run, with one budget.',
        severity: 'policy',
        enforcedBy: { host: 'The runtime keeps the totals in its checkpoint.' },
      },
    }),
  ],
};
