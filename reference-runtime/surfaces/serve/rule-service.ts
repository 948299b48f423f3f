// The protocol's rules/* methods, in terms of the library.

import type { RuleAnswer, RuleParams, RuleScores, RuleTurn } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Runner } from '../../../schemas/protocol/adapter.js';
import { paramsOf } from '../../../schemas/protocol/peer.js';
import { METRICS } from '../../../spec/rule-repair/scores.js';
import { openRules, type RuleHarness } from '../../rule-repair/index.js';
import type { Service } from './service.js';

type Method = (rules: RuleHarness, params: RuleParams & { session_id: string }) => unknown;

const METHODS: Readonly<Record<string, Method>> = {
  context: (rules) => ({ text: rules.preamble }),
  call: (rules, params) => rules.callTool(params.session_id, params.name ?? '', params.arguments),
  'turn-end': (rules, { turn }) => rules.onTurnEnd(turn as RuleTurn),
  settle: (rules, { session_id }) => rules.settle(session_id),
  'add-win': async (rules, { session_id }) => ({ added: await rules.addWin(session_id) }),
  'execution-started': (rules, { session_id }) => rules.markExecutionStarted(session_id),
  'validation-pending': (rules) => ({ rounds: rules.validationPending }),
  'drain-validation': async (rules, { timeout_ms }) => ({ done: await rules.drainValidation(timeout_ms) }),
  'settle-validation': async (rules, { timeout_ms }) => ({ done: await rules.settleValidation(timeout_ms) }),
  resume: async (rules) => ({ resumed: await rules.resume() }),
};

export const ruleService: Service = async (spec) => {
  const opened = new Map<string, RuleHarness>();

  function close(run_id: string): void {
    opened.get(run_id)?.close();
    opened.delete(run_id);
  }

  async function open(given: unknown, runner: Runner): Promise<RuleAnswer> {
    const { run_id, folder, repair_model, replay, settings } = paramsOf('RuleOpenParams', given);
    const ask = <Answer>(method: string, params: object) =>
      runner.request(method, { run_id, ...params }) as Promise<Answer>;
    close(run_id);
    try {
      const rules = await openRules({
        ...settings,
        folder,
        repair_model,
        spec,
        scorers: [
          { metrics: METRICS, score: (turn, metrics) => ask<RuleScores>('rules/score', { turn, metrics }) },
        ],
        replay: replay ? ({ signal: _signal, ...params }) => ask('rules/replay', params) : undefined,
        onWarning: (message) => console.error(message),
      });
      opened.set(run_id, rules);
      return { ok: true };
    } catch (error) {
      if (error instanceof InputError) return { ok: false, error: error.message };
      throw error;
    }
  }

  const serve = (method: Method) => (given: unknown) => {
    const params = { session_id: '', ...paramsOf('RuleParams', given) };
    const rules = opened.get(params.run_id);
    if (!rules) throw new InputError({ code: 'run-id', cause: `no store is open as "${params.run_id}"` });
    return method(rules, params);
  };
  return {
    methods: {
      ...Object.fromEntries(
        Object.entries(METHODS).map(([name, method]) => [`rules/${name}`, serve(method)]),
      ),
      'rules/open': open,
      'rules/close': (given) => close(paramsOf('RuleParams', given).run_id),
    },
    close: async () => [...opened.keys()].forEach(close),
  };
};
