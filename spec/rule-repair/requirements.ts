import type { Chapter } from '../kit/chapter.js';
import { numbered } from '../kit/requirement.js';

export const rules: Chapter = {
  name: 'rules',
  title: 'Rule repair',
  summary:
    'After a bad turn a separate agent may propose one rule, which only evidence makes active and the task agent can only read.',
  charts: ['task-call', 'notice', 'episode', 'rule'],
  capabilities: {
    'rules.task-tools': 'The task agent has four tools that read rules, and none that changes one.',
    'rules.store': 'Rules are kept in an append-only log, with Markdown views by scope.',
    'rules.evaluation': 'Turns are scored, and bad ones become notices.',
    'rules.repair': 'A bounded repair agent answers a notice with at most one candidate.',
    'rules.validation': 'Replays and forward trials promote or retire candidates.',
    'rules.settlement': 'A host can wait for evaluation, repair and validation.',
    'rules.observe-only': 'Scores and notices can be had without any change to the rules.',
  },
  requirements: [
    ...numbered('RULE', '1.0', {
      1: {
        capability: 'rules.task-tools',
        statement:
          'The task agent can list scopes, read a scope, search the live rules and ask for the status of any rule; a failure is answered as `{ok: false, error}`.',
        reason: 'Rules are pulled when they are wanted, and a bad call must not end a task.',
        severity: 'policy',
        enforcedBy: { charts: ['task-call'] },
      },
      2: {
        capability: 'rules.task-tools',
        statement:
          'Any other tool name is answered as unsupported, and no call by the task agent changes a rule.',
        reason: 'An agent that can write its own rules learns to please the protocol.',
        severity: 'policy',
        enforcedBy: { charts: ['task-call'], invariants: ['the task agent changes nothing'] },
      },
      3: {
        capability: 'rules.task-tools',
        statement: 'The preamble names the four tools and is the same whatever the store holds.',
        reason: 'Rule text in a prompt would be read by every task, tested or not.',
        severity: 'policy',
        enforcedBy: { host: 'It is a fixed text.' },
      },
      4: {
        capability: 'rules.store',
        statement:
          'In `rules.jsonl` the last line with an id wins, a damaged line costs no other rule, an unknown status is not live, and opening changes no line.',
        reason: 'The file outlives crashes and versions.',
        severity: 'policy',
        enforcedBy: { functions: ['isLive'], host: 'It is about the files of the store.' },
      },
      5: {
        capability: 'rules.store',
        statement:
          '`rules.md` gives the counts of each live scope and no rule text; `rules/SCOPE.md` gives active rules and then candidates, marked provisional.',
        reason: 'They are views, and the log is the truth.',
        severity: 'policy',
        enforcedBy: { host: 'It is about the files of the store.' },
      },
      6: {
        capability: 'rules.store',
        statement:
          'A rule is filed under the normalised scope that was proposed, else under the scope that the host hinted at, else under `global`; a name that is a path is refused.',
        reason: 'A scope becomes a file name.',
        severity: 'policy',
        enforcedBy: { functions: ['chooseScope'] },
      },
      7: {
        capability: 'spec.loop',
        statement:
          'What can be seen of each task call, report, episode and round is a path through the rule charts.',
        reason: 'The charts are the rules, and fixtures only sample them.',
        severity: 'policy',
        enforcedBy: { judges: ['RuleReplay'] },
      },
    }),
    ...numbered('NOTICE', '1.0', {
      1: {
        capability: 'rules.evaluation',
        statement: 'An outcome strictly under its threshold, 0.9 by default, posts a `breach` notice.',
        reason: 'Repair starts from a measured failure.',
        severity: 'policy',
        enforcedBy: { charts: ['notice'], functions: ['breachesIn'] },
      },
      2: {
        capability: 'rules.evaluation',
        statement:
          'A score that is null or missing is no evidence: it raises no notice, is no recovery and counts in no trial.',
        reason: 'An outage must not look like health.',
        severity: 'policy',
        enforcedBy: { charts: ['notice'] },
      },
      3: {
        capability: 'rules.evaluation',
        statement:
          'A trend metric alerts only by falling more than 0.15 from its peak, or by staying flat five times under 0.5; while it is measured and quiet, the tool metrics are not scored.',
        reason: 'Judges are noisy and cost money.',
        severity: 'policy',
        enforcedBy: { charts: ['notice'], functions: ['trendsIn'] },
      },
      4: {
        capability: 'rules.evaluation',
        statement:
          "A report with no signature that the session's last one lacked posts nothing, until a cool-down, if one is set, has passed.",
        reason: 'One fault needs one repair.',
        severity: 'policy',
        enforcedBy: { charts: ['notice'] },
      },
      5: {
        capability: 'rules.evaluation',
        statement:
          'A clean report after an alerting one is journalled as a recovery, and the same fault then posts again.',
        reason: 'A fault that returns is news.',
        severity: 'policy',
        enforcedBy: { charts: ['notice'] },
      },
      6: {
        capability: 'rules.evaluation',
        statement:
          'The notice after five in the window is `needs_human`; later ones are dropped, and no episode runs until an operator resumes repair.',
        reason: 'A flood of failures is not mended by a flood of rules.',
        severity: 'policy',
        enforcedBy: { charts: ['notice', 'episode'] },
      },
      7: {
        capability: 'rules.evaluation',
        statement:
          'A malformed turn is dropped, and a turn that the sampling settings leave out is not scored.',
        reason: 'Evaluation must not cost the task anything that it did not agree to.',
        severity: 'policy',
        enforcedBy: { host: 'Turns are checked and sampled as they arrive, before any chart begins.' },
      },
      8: {
        capability: 'rules.observe-only',
        statement:
          'With `observe_only`, notices are journalled, and nothing is posted, repaired, replayed or changed.',
        reason: 'An operator can watch before letting it act.',
        severity: 'policy',
        enforcedBy: { charts: ['notice', 'episode', 'rule'], invariants: ['observing changes no rule'] },
      },
    }),
    ...numbered('REPAIR', '1.0', {
      1: {
        capability: 'rules.repair',
        statement:
          'Unless it only observes, a store is not opened without a repair model, with validation off, or with a repair limit under 1.',
        reason: 'Nothing is billed by default, and nothing is trusted untested.',
        severity: 'policy',
        enforcedBy: { host: 'Settings are checked as the store opens, before any chart begins.' },
      },
      2: {
        capability: 'rules.repair',
        statement:
          "Only settling starts an episode, on the session's oldest pending notice; the repair agent has nine tools and sees only that episode's evidence, with credentials redacted.",
        reason: 'Repair is separate from the task, and its model may be another provider.',
        severity: 'policy',
        enforcedBy: { charts: ['episode'] },
      },
      3: {
        capability: 'rules.repair',
        statement: 'An episode adds at most one rule over all its attempts, and adds it as a candidate.',
        reason: 'One change at a time can be judged.',
        severity: 'policy',
        enforcedBy: { charts: ['episode'], invariants: ['an episode adds at most one candidate'] },
      },
      4: {
        capability: 'rules.repair',
        statement:
          'A proposal with the words of any rule, retired ones too, or close to a live rule in its scope, is suppressed.',
        reason: 'Asking again must not undo a verdict.',
        severity: 'policy',
        enforcedBy: { charts: ['episode'], functions: ['coveringRule'] },
      },
      5: {
        capability: 'rules.repair',
        statement:
          'An episode with a candidate ends by acknowledging it; one without ends by a resolution, where `duplicate` cites an active rule and `already_covered` a candidate.',
        reason: 'A notice is closed only for a reason that can be checked.',
        severity: 'policy',
        enforcedBy: { charts: ['episode'] },
      },
      6: {
        capability: 'rules.repair',
        statement:
          'An episode that passes a limit, stops calling tools, sends malformed arguments or loses its provider fails with that cause, and its notices stay pending.',
        reason: 'The repair agent is bounded like any other.',
        severity: 'policy',
        enforcedBy: { charts: ['episode'] },
      },
      7: {
        capability: 'rules.repair',
        statement: 'After the third failed attempt the notices are set aside.',
        reason: 'One bad notice must not block its session or bill for ever.',
        severity: 'policy',
        enforcedBy: { charts: ['episode'] },
      },
    }),
    ...numbered('VERDICT', '1.0', {
      1: {
        capability: 'rules.validation',
        statement:
          'A rule becomes active only by a replay or a whole trial that speaks for it, and the verdict is stored with it.',
        reason: 'A proposal is a guess.',
        severity: 'policy',
        enforcedBy: { charts: ['rule'], invariants: ['no rule is active without a verdict'] },
      },
      2: {
        capability: 'rules.validation',
        statement:
          'A candidate is promoted if a replayed failure gains at least 0.05 and nothing regresses; the replay sees the active rules and that candidate only.',
        reason: 'The gain must be its own.',
        severity: 'policy',
        enforcedBy: { charts: ['rule'], functions: ['weighReplays'] },
      },
      3: {
        capability: 'rules.validation',
        statement:
          'A candidate is retired if a replayed win, or what it aims at, loses at least 0.05, or if failures were judged and none gained.',
        reason: 'A rule that does not help is a cost.',
        severity: 'policy',
        enforcedBy: { charts: ['rule'], functions: ['weighReplays'] },
      },
      4: {
        capability: 'rules.validation',
        statement:
          'A replay that fails, is not scored or never read the candidate decides nothing and keeps its reason; after three, only the trial is left.',
        reason: 'No evidence is not a verdict.',
        severity: 'policy',
        enforcedBy: { charts: ['rule'] },
      },
      5: {
        capability: 'rules.validation',
        statement:
          "A trial counts only sessions that read the candidate and were measured on the candidate's metrics, and decides nothing before five.",
        reason: 'A session that never saw a rule says nothing of it.',
        severity: 'policy',
        enforcedBy: { charts: ['notice', 'rule'] },
      },
      6: {
        capability: 'rules.validation',
        statement:
          'A whole trial promotes if no session breached or the rate is at least 0.05 under that of all earlier sessions, and otherwise retires.',
        reason: 'A baseline of failures alone would flatter every rule.',
        severity: 'policy',
        enforcedBy: { charts: ['rule'], functions: ['weighTrial'] },
      },
      7: {
        capability: 'rules.validation',
        statement:
          'Past its budget a round starts no further replay, and a replay that waits too long for its environment is inconclusive.',
        reason: 'Replays may share an environment with the task.',
        severity: 'policy',
        enforcedBy: { charts: ['rule'] },
      },
      8: {
        capability: 'rules.settlement',
        statement:
          'Settling a session waits for its evaluation and one episode, within a time limit, and never for validation.',
        reason: 'A replay may need what the turn still holds.',
        severity: 'policy',
        enforcedBy: { host: 'It is about waiting for work in flight.' },
      },
      9: {
        capability: 'rules.settlement',
        statement:
          'One round runs at a time; draining joins it and starts none, and settling validation runs rounds until one decides nothing.',
        reason: 'A host must be able to exit without losing a verdict.',
        severity: 'policy',
        enforcedBy: { host: 'It is about waiting for work in flight.' },
      },
    }),
  ],
};
