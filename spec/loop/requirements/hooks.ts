import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const hooks: Chapter = {
  name: 'hooks',
  title: 'Hooks',
  summary: 'The three points where a host steps in, and what happens when a hook fails.',
  charts: ['hooks'],
  capabilities: {
    'hooks.points': 'Knows exactly three hook points.',
    'hooks.call': 'Runs hooks before and after a call.',
    'hooks.stop': 'Runs hooks when the model is done, which can send it back to work.',
  },
  requirements: [
    ...numbered('HOOK', '1.0', {
      1: {
        capability: 'hooks.points',
        statement:
          'A hook on an unknown point, or a stop hook that names tools, refuses the run with a reason, which names an unknown point.',
        reason: 'A guard that never fires is worse than none.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], functions: ['hookFault'] },
      },
      2: {
        capability: 'hooks.call',
        statement:
          'Before-call hooks see each call that they apply to, after its approval and before it runs.',
        reason: 'They have the last word on what will really run.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'] },
      },
      3: {
        capability: 'hooks.call',
        statement: 'A call that a before-call hook blocks does not run, and the model gets the reason.',
        reason: 'That is what the hook is for.',
        severity: 'policy',
        enforcedBy: {
          charts: ['tool-call', 'hooks'],
          invariants: ['a call runs only once its hooks have let it'],
        },
      },
      4: {
        capability: 'hooks.call',
        statement:
          'A before-call hook that fails, is late, or answers nonsense or over 16 KiB blocks the call, with the warning `hook-failed`.',
        reason: 'A broken guard must not let everything through.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call', 'hooks'] },
      },
      5: {
        capability: 'hooks.call',
        statement:
          'After-call hooks see the outcome of each call that ran, and of no other, and their notes reach the model with that result.',
        reason: 'A note that comes a turn late is about nothing.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call', 'hooks'] },
      },
      6: {
        capability: 'hooks.call',
        statement:
          'An after-call hook that blocks or fails only adds a note, and the later ones still run; one that fails is named in its note, with the warning `hook-failed`.',
        reason: 'The effect has happened, and the model must know it.',
        severity: 'policy',
        enforcedBy: { charts: ['hooks'] },
      },
      7: {
        capability: 'hooks.stop',
        statement: 'Stop hooks see the final text of a run that is about to complete, and no other ending.',
        reason: 'A ceiling or a cancel is not theirs to overrule.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      8: {
        capability: 'hooks.stop',
        statement:
          'When a stop hook blocks, its reason goes to the model as a prompt, and the run takes another turn within its ceilings.',
        reason: 'That is how a host says that the work is not done.',
        severity: 'policy',
        enforcedBy: {
          charts: ['loop', 'hooks'],
          invariants: ['an ending that a stop hook blocked does not complete the run'],
        },
      },
      9: {
        capability: 'hooks.stop',
        statement: 'A fourth block stops the run `stop-hook-exhausted`.',
        reason: 'The run must end, and must not pass for a success.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      10: {
        capability: 'hooks.stop',
        statement: 'A stop hook that fails lets the run complete, with the warning `hook-failed`.',
        reason: 'A broken hook must not burn turns.',
        severity: 'policy',
        enforcedBy: { charts: ['loop', 'hooks'] },
      },
      11: {
        capability: 'hooks.stop',
        statement:
          'A block withdraws a structured answer, and the model may be reminded once more to give one.',
        reason: 'The answer was judged not good enough.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      12: {
        capability: 'hooks.call',
        statement: "A hook cannot change a call's arguments.",
        reason: 'The changed call would have passed no gate.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'] },
      },
      13: {
        capability: 'hooks.points',
        statement:
          'The hooks at a point run in their order, and before a call or a stop the first that does not proceed decides.',
        reason: 'Authors must be able to predict which hook speaks.',
        severity: 'policy',
        enforcedBy: { charts: ['hooks'] },
      },
    }),
  ],
};
