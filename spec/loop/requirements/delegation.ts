import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const delegation: Chapter = {
  name: 'delegation',
  title: 'Delegation',
  summary: "A child is a run of the same loop, inside its parent's permissions and budget.",
  charts: ['delegation', 'child'],
  capabilities: {
    'delegate.report': 'The model can hand a task to a child run, and gets its report.',
    'delegate.concurrent': 'Neighbouring harmless delegates run together, on equal shares of the budget.',
    'delegate.named-agents': 'A child can run as a named agent, with its own instruction and fewer tools.',
  },
  requirements: [
    ...numbered('DELEGATE', '1.0', {
      1: {
        capability: 'delegate.report',
        statement:
          "`delegate` starts a child whose conversation holds only the task, with the parent's instruction and tools but without `answer` and `delegate`.",
        reason:
          'The point is to keep the work out of the parent conversation; one level keeps the tree bounded.',
        severity: 'policy',
        enforcedBy: { charts: ['batch', 'tool-call', 'child'], functions: ['childSetup'] },
      },
      2: {
        capability: 'delegate.report',
        statement:
          "The call's result gives the `kind` of the child's stop, its turns and last text, and is failed unless the child completed; the parent goes on either way.",
        reason: 'The parent must not take half a job for a whole one, nor lose its own work over it.',
        severity: 'policy',
        enforcedBy: { charts: ['child'], functions: ['childReport'] },
      },
      3: {
        capability: 'delegate.report',
        statement: "A child's calls meet the parent's gates: the same tools, scope, approver and call hooks.",
        reason: 'Otherwise delegating is a way around every policy.',
        severity: 'policy',
        enforcedBy: { functions: ['childSetup'] },
      },
      4: {
        capability: 'delegate.report',
        statement: "A stop hook is not consulted on a child's ending.",
        reason: 'It judges whether the whole task is done.',
        severity: 'policy',
        enforcedBy: { functions: ['hooksKept'] },
      },
      5: {
        capability: 'delegate.report',
        statement:
          "A child's ceilings are what is left of its parent's, and it takes at most `delegate.max_turns` turns.",
        reason: 'A child with limits of its own makes those of the run meaningless.',
        severity: 'policy',
        enforcedBy: { charts: ['loop', 'delegation', 'child'] },
      },
      6: {
        capability: 'delegate.report',
        statement:
          "A child's turns, tokens and cost count once towards its parent's totals and ceilings, however it ends.",
        reason: 'The host pays for the whole tree.',
        severity: 'policy',
        enforcedBy: { charts: ['loop', 'child'] },
      },
      7: {
        capability: 'delegate.report',
        statement: 'When nothing is left under a ceiling, `delegate` fails without a request.',
        reason: 'The first request of the child would already be over it.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call', 'child'] },
      },
      8: {
        capability: 'delegate.report',
        statement:
          "A cancel or the deadline ends the children with the parent, and under `loop.time-left` a child's tools are told the parent's time left.",
        reason: 'A child that outlives its run acts with nobody watching.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      9: {
        capability: 'delegate.report',
        statement:
          "A child's events appear only inside `delegated`, between one `delegate-started` and one `delegate-finished`.",
        reason: "A host would take the child's text or ending for the run's.",
        severity: 'policy',
        enforcedBy: { host: 'Sending an event is an effect.' },
      },
      10: {
        capability: 'delegate.report',
        statement: 'An approval that is deferred inside a child ends that child, and its call does not run.',
        reason: 'A checkpoint holds one conversation. The parent can make the call itself, and wait.',
        severity: 'policy',
        enforcedBy: { charts: ['child'] },
      },
      11: {
        capability: 'delegate.concurrent',
        statement:
          'Neighbouring delegates whose tools change nothing and need no approval run together, at most `delegate.parallel` at once, and report in the order of their calls.',
        reason: 'Independent searches are what delegates are mostly for.',
        severity: 'policy',
        enforcedBy: { charts: ['batch', 'delegation'] },
      },
      12: {
        capability: 'delegate.concurrent',
        statement:
          'Any other delegate, and every delegate of a run with hooks, runs alone, and no delegate runs beside an ordinary call.',
        reason: 'Two children that write would race, and two that ask would confuse the approver.',
        severity: 'policy',
        enforcedBy: { charts: ['batch', 'delegation'] },
      },
      13: {
        capability: 'delegate.concurrent',
        statement:
          'Children that run together get equal shares of the turns, tokens and cost that are left, rounded down; if a share would be zero, the first runs alone.',
        reason: 'With the whole remainder each, together they would spend a multiple of it.',
        severity: 'policy',
        enforcedBy: { charts: ['batch', 'delegation'], functions: ['shareOf'] },
      },
    }),
    ...numbered('AGENT', '1.0', {
      1: {
        capability: 'delegate.named-agents',
        statement:
          "The model is told each agent's name and description, and a child that runs as one gets that agent's instruction after the parent's, and its model.",
        reason: 'That is what sets one agent apart from another.',
        severity: 'policy',
        enforcedBy: { functions: ['offerOf', 'childSetup', 'childInstructions'] },
      },
      2: {
        capability: 'delegate.named-agents',
        statement:
          'An agent that lists tools has only those of them that its parent has, on either surface, and the rest are reported as withheld.',
        reason: 'An agent file can narrow a run and never widen it.',
        severity: 'policy',
        enforcedBy: { functions: ['toolsKept'] },
      },
      3: {
        capability: 'delegate.named-agents',
        statement: 'A call for an agent that does not exist fails, and starts no child.',
        reason: 'A child without the agent would also be without its restrictions.',
        severity: 'policy',
        enforcedBy: { functions: ['inspectCall'] },
      },
      4: {
        capability: 'delegate.named-agents',
        statement: 'Under a cost ceiling, an agent whose model has no price does not start.',
        reason: 'Its spend could not be counted.',
        severity: 'policy',
        enforcedBy: { functions: ['childSetup', 'loopSettings'] },
      },
    }),
  ],
};
