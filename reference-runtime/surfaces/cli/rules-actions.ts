import { statSync } from 'node:fs';
import { formatDiagnostic, InputError } from '../../../schemas/load/diagnostic.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { scopeOf } from '../../../spec/rule-repair/scopes.js';
import { oneLine } from '../../rule-repair/store/clean.js';
import { RuleStore } from '../../rule-repair/store/store.js';
import type { RuleFlags } from '../extensions/rules.js';
import { print, table, warn } from '../terminal/print.js';
import { detailsOf, reasonFor, repairInWords, statusInWords } from '../terminal/rule-status.js';
import type { RunFlags } from './run-options.js';

const MAX_SHOWN = 60;

const warning = (message: string): void => warn('rules', message);

function storeOf({ rules = '.harness/rules' }: RuleFlags): RuleStore {
  if (statSync(rules, { throwIfNoEntry: false })?.isDirectory()) return new RuleStore(rules, warning);
  const remedy = 'Give --rules the folder that you gave to `harness run`.';
  throw new InputError({ code: 'no-rules', file: rules, cause: 'there is no rule store here', remedy });
}

function shortened(text: string): string {
  const letters = [...oneLine(text)];
  return letters.length > MAX_SHOWN ? `${letters.slice(0, MAX_SHOWN - 1).join('')}…` : letters.join('');
}

export function listRules(flags: RuleFlags): void {
  const { log, watch, pending, folder } = storeOf(flags);
  const { all: rules, damage } = log;
  for (const diagnostic of damage) warning(formatDiagnostic(diagnostic));
  const rows = rules.map((rule) => [
    rule.id,
    String(rule.status),
    scopeOf(rule),
    reasonFor(rule),
    shortened(rule.rule),
  ]);
  const lines = [
    rows.length > 0 ? table([['ID', 'STATUS', 'SCOPE', 'WHY', 'RULE'], ...rows]) : 'There are no rules yet.',
    pending.length > 0 && `Notices that wait for repair: ${pending.length}.`,
    watch.paused &&
      `Repair is paused after too many failures. To go on: harness rules resume --rules ${folder}`,
  ];
  const data = { rules, paused: watch.paused, pending_notices: pending.length, damage };
  print(flags, data, lines.filter(Boolean).join('\n'));
}

export function showRule(id: string, flags: RuleFlags): void {
  const { log } = storeOf(flags);
  for (const diagnostic of log.damage) warning(formatDiagnostic(diagnostic));
  const rule = log.get(id) ?? log.get(id.toLowerCase());
  if (!rule) {
    const remedy =
      suggest(
        id,
        log.all.map((one) => one.id),
      ) ?? 'See them with: harness rules list';
    throw new InputError({ code: 'no-rule', cause: `there is no rule "${id}"`, remedy });
  }
  print(flags, rule, detailsOf(rule));
}

export async function validateRules(flags: RuleFlags & RunFlags): Promise<void> {
  const store = storeOf(flags);
  const { openRuleHarness, canReplay } = await import('../extensions/rules-setup.js');
  const { approverFor } = await import('../terminal/approvers.js');
  const { Screen } = await import('../terminal/screen.js');
  const { openAgent } = await import('../../agent/agent.js');
  const { settings } = (await import('../../agent/settings.js')).resolveSettings(flags, warn);
  // A mistake in the flags must not use up a candidate's replays.
  if (canReplay(settings)) await (await openAgent({ ...flags, session: false })).close();
  const tested = new Set(store.log.candidates.map(({ id }) => id));
  const approver = approverFor(flags, new Screen());
  const rules = await openRuleHarness(settings, store, { approver, warn: warning, repairs: false });
  if (!(await rules.settleValidation())) process.exitCode = 1;
  const after = store.log.all.filter(({ id }) => tested.has(id));
  print(flags, after, after.map(statusInWords).join('\n') || 'There is no candidate to validate.');
}

export async function resumeRepair(flags: RuleFlags): Promise<void> {
  const store = storeOf(flags);
  const { open, repairModelOf } = await import('../../rule-repair/open.js');
  const repair_model = repairModelOf(flags.repairModel);
  const rules = await open(
    { folder: store.folder, repair_model, onWarning: warning },
    repair_model !== undefined,
  );
  const resumed = await rules.resume();
  const repairs = [];
  for (const { session_id } of repair_model ? store.pending : []) {
    const { repair } = await rules.settle(session_id);
    if (repair) repairs.push(repair);
  }
  const waiting = store.pending.length;
  const lines = [
    resumed ? 'Repair is resumed.' : 'Repair was not paused.',
    ...repairs.map(repairInWords),
    waiting > 0 &&
      `Notices that wait for repair: ${waiting}.${repair_model ? '' : ' Add --repair-model to repair them now.'}`,
  ];
  print(flags, { resumed, repairs, pending_notices: waiting }, lines.filter(Boolean).join('\n'));
}
