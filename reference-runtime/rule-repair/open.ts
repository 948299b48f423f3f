import { setMaxListeners } from 'node:events';
import { formatDiagnostic, InputError, messageOf } from '../../schemas/load/diagnostic.js';
import { summarise } from '../../schemas/load/explain.js';
import { problemsWith } from '../../schemas/load/validate.js';
import { spec as ownSpec } from '../../spec/charts.js';
import { DEFAULT_RULE_SETTINGS } from '../../spec/rule-repair/settings.js';
import { RuleHarness } from './harness.js';
import type { RuleOptions } from './options.js';
import { RuleStore } from './store/store.js';

const MAX_WARNINGS = 10;

function refuse(cause: string, remedy?: string): never {
  throw new InputError({ code: 'bad-options', cause, remedy });
}

export const repairModelOf = (named: RuleOptions['repair_model']): RuleOptions['repair_model'] =>
  named || process.env.HARNESS_REPAIR_MODEL?.trim() || undefined;

/** `repairs` is false for a command that only validates or resumes, and so needs no model. */
export async function open(options: RuleOptions, repairs = true): Promise<RuleHarness> {
  const { folder, repair_model, scorers = [], replay, onWarning, spec = ownSpec, ...given } = options;
  const problems = problemsWith('RuleSettings', given);
  if (problems.length > 0) refuse(summarise(problems));
  if (!folder) refuse('no folder is named for the rules');
  const set = Object.entries(given).filter(([, value]) => value !== undefined);
  const settings = { ...DEFAULT_RULE_SETTINGS, ...Object.fromEntries(set) };
  const needsModel = repairs && !settings.observe_only;
  const named = needsModel ? repairModelOf(repair_model) : undefined;
  if (!settings.validation && !settings.observe_only) refuse('validation cannot be switched off');
  if (needsModel && !named)
    refuse(
      'rule repair needs a model of its own',
      'Name one as provider/model, with --repair-model or HARNESS_REPAIR_MODEL.',
    );
  const model =
    typeof named === 'string' ? await (await import('../agent/resolve-model.js')).resolveModel(named) : named;

  function warn(message: string): void {
    try {
      if (onWarning) onWarning(message);
      else process.emitWarning(message);
    } catch (error) {
      process.emitWarning(`${message} (and onWarning threw: ${messageOf(error)})`);
    }
  }
  const store = new RuleStore(folder, warn);
  await store.change(() => store.regenerate());
  const { damage } = store.log;
  for (const diagnostic of damage.slice(0, MAX_WARNINGS)) warn(formatDiagnostic(diagnostic));
  if (damage.length > MAX_WARNINGS)
    warn(`${damage.length} lines are damaged in all. See: harness rules list`);
  const closer = new AbortController();
  setMaxListeners(0, closer.signal);
  return new RuleHarness(
    { store, settings, scorers, replay, spec, model, warn, closing: closer.signal },
    closer,
  );
}
