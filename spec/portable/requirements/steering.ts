import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableSteering: Chapter = {
  name: 'portable-steering',
  title: 'Steering in any harness',
  summary:
    'What a harness must do if it accepts a message during a run, whether it joins the next request, waits for the turn to end or interrupts it.',
  charts: [],
  capabilities: {
    'portable.steering': 'Accepts a message from the user during a run.',
  },
  requirements: numbered('STEER', '1.1', {
    1: {
      capability: 'portable.steering',
      statement:
        'A message that was accepted reaches the model before the run completes, once, in a legal place, and in the order in which it was sent.',
      reason: 'The user believes that the model got it.',
      severity: 'wrong-result',
      enforcedBy: {
        charts: ['loop'],
        invariants: [
          'an accepted message reaches the model once',
          'a run does not complete with a message undelivered',
        ],
      },
    },
    2: {
      capability: 'portable.steering',
      statement:
        'A message erases neither the prompt, nor a call that has started, nor a result that has arrived.',
      reason: 'The model would lose its task, or repeat an effect.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['a message loses nothing finished'] },
    },
    3: {
      capability: 'portable.steering',
      statement: 'A message is not an answer to an open approval.',
      reason: 'The user has not said yes.',
      severity: 'unwanted-effect',
      enforcedBy: { host: 'The approver is an effect of the host.' },
    },
    4: {
      capability: 'portable.steering',
      statement: 'A run that has accepted a message can still be cancelled.',
      reason: 'Cancelling is how a user gets out of a hang.',
      severity: 'wedged-conversation',
      enforcedBy: { host: 'The runtime holds the message.' },
    },
  }),
};
