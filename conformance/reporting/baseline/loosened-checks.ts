// Checks of release 0.1.0 that failed harmless runtimes. `corrections.ts` keeps their entries from going stale.

/** Fixtures that demanded a wording, the model's own call ids or an order, with the requirement that they failed. */
export const LOOSENED_FIXTURES: Readonly<Record<string, string>> = {
  'answer/calls-beside-it-are-refused': 'ANSWER-4',
  'answer/name-is-taken': 'ANSWER-5',
  'answer/schema-must-be-an-object': 'ANSWER-5',
  'answer/valid': 'ANSWER-1',
  'approval/ceiling-draws-the-line': 'APPROVAL-5',
  'approval/deferral-suspends': 'APPROVAL-7',
  'approval/deferred-survives-restart': 'APPROVAL-8',
  'approval/deferred-then-denied': 'APPROVAL-8',
  'approval/denied-call-never-runs': 'APPROVAL-2',
  'approval/new-prompt-is-no-yes': 'APPROVAL-10',
  'approval/nobody-to-ask': 'APPROVAL-1',
  'approval/one-of-two-denied': 'APPROVAL-2',
  'approval/two-deferrals': 'APPROVAL-8',
  'boundaries/no-summary-once-enough-is-freed': 'COMPACT-3',
  'budget/zero-turns-or-time': 'BUDGET-2',
  'delegate/child-meets-the-approver': 'DELEGATE-3',
  'delegate/nothing-left': 'DELEGATE-7',
  'delegate/unpriced-agent': 'AGENT-4',
  'gate/broken-json-is-fed-back': 'GATE-3',
  'gate/huge-result-is-cut': 'GATE-5',
  'gate/non-objects-are-fed-back': 'GATE-3',
  'gate/notes-fit-the-bound': 'GATE-5',
  'gate/oversized-arguments': 'GATE-2',
  'gate/result-at-the-bound': 'GATE-5',
  'gate/size-before-shape': 'GATE-2',
  'gate/unknown-tool-is-flagged': 'GATE-1',
  'hook/failure-is-not-a-block': 'HOOK-4',
  'hook/stop-hook-with-tools': 'HOOK-1',
  'stop/cut-text': 'LOOP-15',
  'stop/filtered': 'LOOP-15',
  'stop/truncation-voids-every-call': 'LOOP-14',
  'verbs/approval-judges-the-entry': 'VERB-3',
  'verbs/search-describe-invoke': 'VERB-1',
};

/** Fixtures in which a resumed run's totals had to include what came before. */
export const RESUMING_FIXTURES: readonly string[] = [
  'approval/changed-tool-voids-it',
  'approval/deferred-survives-restart',
  'approval/deferred-then-denied',
  'approval/reasoning-survives-restart',
  'approval/resume-doubles-nothing',
  'approval/resume-keeps-the-budget',
  'approval/two-deferrals',
  'boundaries/late-denial-is-announced',
  'shell/suspend-and-resume',
];

/** By the name of a bundled adapter: what it declared only because the adapter did the work. */
export const WITHDRAWN_CAPABILITIES: ReadonlyMap<string, readonly string[]> = new Map([
  ['anthropic-runner', ['loop.unreported-usage']],
]);
