// Takes a fixture's steps against a runtime, and writes down what was seen of each.
import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RuleFixture, RuleStep } from '../../../schemas/generated/index.js';
import { DEFAULT_RULE_SETTINGS } from '../../../spec/rule-repair/settings.js';
import type { CaseContext } from '../kit/case-context.js';
import type { Finding, Judgement } from '../kit/driver.js';
import { brief } from '../kit/expectation.js';
import { REPLAY_REQUIREMENT } from './driver.js';
import { Judge } from './judge.js';
import { ScriptedHost } from './scripted-host.js';
import { LOG, readStore } from './store.js';

/** Longer than any case, so that a round which never ends shows as a hang. */
const NO_TIMEOUT_MS = 600_000;

export async function play({ given = {}, steps }: RuleFixture, caseContext: CaseContext): Promise<Judgement> {
  const folder = caseContext.scratchFolder();
  const lines = (given.rules ?? []).map(
    (rule) => `${typeof rule === 'string' ? rule : JSON.stringify(rule)}\n`,
  );
  writeFileSync(join(folder, LOG), lines.join(''));
  const host = new ScriptedHost(folder, caseContext);
  const settings = { ...DEFAULT_RULE_SETTINGS };
  const judge = new Judge(settings, given.replay === true, caseContext);
  const lastMarks = new Map<string, string>();
  let turn_index = 0;

  async function endTurn(step: RuleStep, session_id: string): Promise<unknown> {
    const mark = host.addRun(step.scores);
    lastMarks.set(session_id, mark);
    const replayAsked = new Promise<void>((resolve) => {
      host.onReplay = resolve;
    });
    if (step.reads) await host.readRules(session_id);
    await host.ask('turn-end', {
      turn: { session_id, turn_index: ++turn_index, end_state: { mark }, ...step.turn },
    });
    const settled = await host.ask('settle', { session_id });
    await (step.hold === 'replay'
      ? replayAsked
      : host.ask('drain-validation', { timeout_ms: NO_TIMEOUT_MS }));
    return settled;
  }

  function act(step: RuleStep, session_id: string): unknown {
    const { timeout_ms = NO_TIMEOUT_MS } = step;
    switch (step.do) {
      case 'open': {
        Object.assign(settings, DEFAULT_RULE_SETTINGS, step.settings ?? given.settings);
        const model = {
          wire: 'openai-responses',
          base_url: host.baseUrl,
          api_key: randomUUID(),
          name: 'scripted',
        };
        const repair_model = step.repair_model === false ? undefined : model;
        return host.ask('open', {
          folder,
          repair_model,
          replay: given.replay,
          settings: step.settings ?? given.settings,
        });
      }
      case 'turn':
        return endTurn(step, session_id);
      case 'call':
        return host.ask('call', { session_id, name: step.tool, arguments: step.arguments ?? {} });
      case 'validate':
        return host.ask('settle-validation', { timeout_ms });
      case 'drain':
        return host.ask('drain-validation', { timeout_ms });
      case 'pending':
        return host.ask('validation-pending');
      case 'release':
        return host.release();
      case 'win':
        Object.assign(host.scorableRuns.get(lastMarks.get(session_id)) ?? {}, { isWin: true });
        return host.ask('add-win', { session_id });
      default:
        return host.ask(step.do, { session_id });
    }
  }

  const findings: Finding[] = [];
  caseContext.onHang(() => findings);
  const opening: RuleStep[] = steps[0]?.do === 'open' ? [] : [{ do: 'open' }];
  const taken = [...opening, ...steps].flatMap((step, index) => {
    const path = index < opening.length ? ['given'] : ['steps', index - opening.length];
    return Array.from({ length: step.times ?? 1 }, (_, time) => ({
      step,
      path,
      isLast: time + 1 === (step.times ?? 1),
    }));
  });
  let before = readStore(folder);
  for (const { step, path, isLast } of taken) {
    const session = step.session ?? randomUUID();
    const current = { step, session, scored: [], requests: [], moves: [], replays: [] };
    host.current = current;
    caseContext.note('runner', () => `${step.do} ${brief({ ...step, do: undefined, then: undefined })}`);
    const result = await act(step, session);
    caseContext.note('runtime', () => brief(result));
    const after = readStore(folder);
    const scores = step.do === 'turn' ? host.scorableRuns.get(lastMarks.get(session))?.given : undefined;
    findings.push(
      ...judge.step({ ...current, result, before, after, scores }, isLast ? step.then : undefined, path),
    );
    before = after;
    // Later steps depend on this one, so their failures would only be its consequences.
    if (findings.some(({ requirement }) => requirement !== REPLAY_REQUIREMENT)) break;
  }
  await host.ask('close');
  host.release();
  return { findings, transitions: [...judge.transitions], steps: judge.steps };
}
