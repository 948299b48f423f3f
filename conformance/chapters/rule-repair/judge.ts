import type { ReplayedStep, RuleRecord, RuleSettings } from '../../../schemas/generated/index.js';
import type { Path } from '../../../schemas/load/explain.js';
import { weighReplays, weighTrial } from '../../../spec/rule-repair/evidence.js';
import { type RuleFact, ruleInvariants } from '../../../spec/rule-repair/invariants.js';
import { parseOr } from '../../model/kit/inspection.js';
import type { CaseContext } from '../kit/case-context.js';
import type { Finding } from '../kit/driver.js';
import { unmet } from '../kit/expectation.js';
import { breaches } from '../kit/invariants.js';
import { REPLAY_REQUIREMENT } from './driver.js';
import { type ObservedStep, RuleReplay } from './replay.js';
import { outcomeOf, type StepRecord } from './scripted-host.js';

/** What a step's `then` is matched against. `notices` and `journal` hold only what is new. */
function viewOf({ result, before, after, scored, requests, replays }: ObservedStep): object {
  const known = new Set([...before.pending, ...before.processed].map(({ id }) => id));
  const last = requests.at(-1);
  return {
    result,
    notices: [...after.pending, ...after.processed].filter(({ id }) => !known.has(id)),
    pending: after.pending.length,
    journal: after.journal
      .slice(before.journal.length)
      .filter(({ type }) => type === 'notice' || type === 'recovery'),
    rules: after.rules,
    changed: after.log !== before.log,
    files: after.files,
    lines: Object.fromEntries(Object.entries(after.files).map(([path, text]) => [path, text.split('\n')])),
    scored,
    requests: requests.length,
    offered: last?.tools.map(({ name }) => name),
    prompt: last?.text,
    told: last?.history.flatMap((entry) =>
      entry.kind === 'result' ? [parseOr(entry.text, { ok: false })] : [],
    ),
    replays: replays.map((replay) => ({
      kind: outcomeOf(replay).kind,
      rule_id: replay.rule_id,
      saw: replay.saw,
    })),
  };
}

export class Judge {
  readonly #replay: RuleReplay;
  readonly #replays: StepRecord['replays'] = [];
  readonly #readers = new Set<string>();

  constructor(
    private readonly settings: Required<RuleSettings>,
    canReplay: boolean,
    private readonly caseContext: CaseContext,
  ) {
    this.#replay = new RuleReplay(settings, canReplay, (text) => caseContext.note('judge', () => text));
  }

  get transitions(): ReadonlySet<string> {
    return this.#replay.transitions;
  }

  get steps(): readonly ReplayedStep[] {
    return this.#replay.log.steps;
  }

  step(seen: ObservedStep, then: unknown, path: Path): Finding[] {
    const view = viewOf(seen);
    this.#replays.push(...seen.replays);
    if (seen.step.reads) this.#readers.add(seen.session);
    for (const rule of seen.step.do === 'open' ? seen.before.rules : [])
      for (const session of rule.trial?.observed_sessions ?? []) this.#readers.add(session);
    const findings = [
      ...unmet(then ?? {}, view, [...path, 'then']),
      ...breaches(ruleInvariants, this.#traceOf(seen), this.caseContext).map((finding) => ({
        ...finding,
        path,
      })),
    ];
    this.#replay.log.timelineLength = this.caseContext.timelineLength();
    const [departure] = this.#replay.expected(seen).flatMap((pattern) => unmet(pattern, view, []));
    if (!departure) return findings;
    const message = `${seen.step.do} departs from the rule charts: its ${departure.message}`;
    this.caseContext.note('judge', () => message);
    const finding = { ...departure, requirement: REPLAY_REQUIREMENT, path, message };
    return this.caseContext.declares('spec.loop') ? [...findings, finding] : findings;
  }

  #isVouchedFor(rule: RuleRecord): boolean {
    const { improved } = weighReplays(
      rule,
      this.#replays.filter(({ rule_id }) => rule_id === rule.id).map(outcomeOf),
    );
    const { spotless, beats_baseline } = weighTrial(rule.trial);
    const isTried = this.#readers.size >= this.settings.trial_sessions && (spotless || beats_baseline);
    return Boolean(rule.trial?.verdict) && (improved || isTried);
  }

  #traceOf({ step, before, after }: ObservedStep): RuleFact[] {
    const only = (holds: boolean, kind: Exclude<RuleFact['kind'], 'began'>): RuleFact[] =>
      holds ? [{ kind }] : [];
    const moves = after.rules.flatMap((rule) => {
      const was = before.rules.find(({ id }) => id === rule.id);
      const isPromoted = rule.status === 'active' && was?.status !== 'active';
      return [
        ...only(!was, 'added'),
        ...only(isPromoted && this.#isVouchedFor(rule), 'vouched'),
        ...only(isPromoted, 'promoted'),
      ];
    });
    const began = {
      kind: 'began',
      by_task: step.do === 'call',
      observe_only: this.settings.observe_only,
    } as const;
    return [began, ...only(after.log !== before.log, 'changed'), ...moves];
  }
}
