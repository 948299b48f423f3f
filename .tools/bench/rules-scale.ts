// What a rule store costs as it grows.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { openRules } from 'harness-spec/runtime';
import { inScratch } from './measure.js';

const SCOPES = 20;
/** One rule in this many is a candidate, and each of them is on trial. */
const CANDIDATE_EVERY = 100;

const ruleAt = (index: number): object => ({
  id: `r-${index}`,
  rule: `Before you change module ${index}, read its tests and run them once.`,
  scope: `area-${index % SCOPES}`,
  tags: [`module-${index}`],
  status: index % CANDIDATE_EVERY === 0 ? 'candidate' : 'active',
});

/** Milliseconds by step, in a store of `count` rules. It asks no model. */
export const rulesAt = (count: number): Promise<Record<string, number>> =>
  inScratch((folder) => measure(count, folder));

async function measure(count: number, folder: string): Promise<Record<string, number>> {
  const times: Record<string, number> = {};
  async function timed<Value>(step: string, work: () => Value | Promise<Value>): Promise<Value> {
    const began = performance.now();
    const value = await work();
    times[step] = performance.now() - began;
    return value;
  }
  const open = (at: string) =>
    openRules({
      folder: at,
      repair_model: { wire: 'openai-chat', base_url: 'http://model.invalid/v1', name: 'never-asked' },
      scorers: [{ metrics: ['outcome_correct'], score: () => ({ outcome_correct: { value: 1 } }) }],
    });
  // So that loading the code is not counted as opening the store.
  const empty = await open(join(folder, 'empty'));
  empty.callTool('a', 'harness_rules_list');
  empty.close();
  const lines = Array.from({ length: count }, (_, index) => `${JSON.stringify(ruleAt(index))}\n`);
  writeFileSync(join(folder, 'rules.jsonl'), lines.join(''));
  const rules = await timed('open', () => open(folder));
  const calls = { list: {}, read: { scope: 'area-0' }, search: { query: 'module 7 tests' } };
  for (const [step, input] of Object.entries(calls)) {
    const answer = await timed(step, () => rules.callTool('a', `harness_rules_${step}`, input));
    if (!answer.ok) throw new Error(`${step} failed: ${answer.error}`);
  }
  if (!(await timed('validate', () => rules.settleValidation()))) throw new Error('validation failed');
  const { report } = await timed('score a turn', () => {
    rules.onTurnEnd({ session_id: 'a', turn_index: 1 });
    return rules.settle('a');
  });
  if (!report) throw new Error('the turn was not scored');
  await rules.drainValidation();
  rules.close();
  return times;
}
