// The options of a run that follow from its settings alone.
import { isRecord } from '../../schemas/load/canonical.js';
import { InputError, messageOf } from '../../schemas/load/diagnostic.js';
import { load } from '../../schemas/load/load.js';
import { readText } from '../../schemas/load/read-text.js';
import { parseYaml } from '../../schemas/load/source.js';
import { checkerFor } from '../../schemas/load/user-schema.js';
import type { RunOptions } from '../loop/options.js';
import type { AgentSettings } from './settings.js';

export const DEFAULT_CONTEXT_WINDOW = 128_000;
const DEFAULT_REPEATS_BEFORE_NOTICE = 3;

function loadOutputSchema(file: string): Record<string, unknown> {
  const { value } = parseYaml(readText(file), file);
  try {
    if (!isRecord(value)) throw new Error('it is not a mapping');
    checkerFor(value);
    return value;
  } catch (error) {
    const cause = `this is not a JSON Schema: ${messageOf(error)}`;
    throw new InputError({ code: 'bad-schema', file, cause, remedy: 'Give a schema with "type": "object".' });
  }
}

export function runSettings(settings: AgentSettings): Partial<RunOptions> {
  const { prices, outputSchema, delegateTurns, delegateParallel } = settings;
  if (settings.maxCostMicrounits !== undefined && prices === undefined) {
    const remedy = 'Give a rate card with --prices.';
    throw new InputError({ code: 'no-prices', cause: 'a cost ceiling needs prices', remedy });
  }
  return {
    limits: {
      max_turns: settings.maxTurns,
      max_input_tokens: settings.maxInputTokens,
      max_output_tokens: settings.maxOutputTokens,
      max_output_tokens_per_turn: settings.maxOutputTokensPerTurn,
      max_cost_micro_usd: settings.maxCostMicrounits,
      max_duration_ms: settings.maxDurationMs,
      max_repeats: settings.maxRepeats,
      repeats_before_notice: settings.repeatsBeforeNotice ?? DEFAULT_REPEATS_BEFORE_NOTICE,
    },
    timing: { max_retries: settings.maxRetries, back_off_ms: settings.backOffMs, idle_ms: settings.idleMs },
    sampling: { temperature: settings.temperature, top_p: settings.topP, effort: settings.effort },
    approve_up_to: settings.approveUpTo,
    context_window: settings.contextWindow ?? DEFAULT_CONTEXT_WINDOW,
    surface: settings.surface,
    delegate: settings.delegate ? { max_turns: delegateTurns, parallel: delegateParallel } : undefined,
    prices: prices === undefined ? undefined : load('RateCard', prices).value,
    output_schema: outputSchema === undefined ? undefined : loadOutputSchema(outputSchema),
  };
}
