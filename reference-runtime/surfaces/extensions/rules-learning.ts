// What `--rules` adds to `harness run` and `chat`.
import { randomUUID } from 'node:crypto';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { OUTCOME } from '../../../spec/rule-repair/scores.js';
import type { Contribution, ExtensionContext } from '../../agent/extension.js';
import type { RunOutcome } from '../../loop/options.js';
import { TraceRecorder } from '../../rule-repair/capture/recorder.js';
import { fileSnapshot, remove, type Snapshot, takeSnapshot } from '../../rule-repair/capture/snapshots.js';
import { loopTool, READERS } from '../../rule-repair/readers.js';
import { errorText } from '../../rule-repair/store/fault.js';
import { RuleStore } from '../../rule-repair/store/store.js';
import { Workspace } from '../../tools/files/workspace.js';
import { ScopeRules } from '../../tools/files/write-scope.js';
import { printable } from '../terminal/printable.js';
import { repairInWords, statusInWords } from '../terminal/rule-status.js';
import type { RuleFlags } from './rules.js';
import { canReplay, openRuleHarness, UNJUDGED_STOPS } from './rules-setup.js';

const WINS_KEPT = 2;

function refuseWritable(store: RuleStore, workspace: string, { write, writeScope }: RuleFlags): void {
  let inside: string;
  try {
    inside = new Workspace(workspace).place(store.log.file).resolved;
  } catch {
    return;
  }
  if (!write || new ScopeRules(writeScope).verdictOf(inside) === 'denied') return;
  const remedy = 'Use --rules .harness/rules, or a folder outside the workspace.';
  throw new InputError({
    code: 'bad-options',
    file: store.folder,
    cause: 'the task agent could write its own rules here',
    remedy,
  });
}

export async function ruleContribution(context: ExtensionContext): Promise<Contribution> {
  const { workspace, approver, sessionId: session_id = randomUUID() } = context;
  const flags: RuleFlags = context.settings;
  if (!flags.rules?.trim()) {
    const remedy = 'Name one, such as: --rules .harness/rules';
    throw new InputError({ code: 'bad-options', cause: 'rule repair needs a folder for its rules', remedy });
  }
  if (!context.model)
    return {
      tools: Object.entries(READERS).map(([name, form]) => loopTool(name, form, () => ({ ok: false }))),
    };
  const warn = (message: string): void => context.warn('rules', message);
  // Held until the run's own last lines are out, so that none lands in the middle of its answer.
  const messages: string[] = [];
  const queueMessage = (message: string): void => void messages.push(message);
  function printMessages(): void {
    for (const message of messages.splice(0)) if (!flags.quiet) console.error(`rules: ${printable(message)}`);
  }
  const store = new RuleStore(flags.rules, warn);
  refuseWritable(store, workspace, flags);
  const rules = await openRuleHarness(flags, store, { approver, warn, repairs: true });
  const tested = new Set(store.log.candidates.map(({ id }) => id));
  const recorder = new TraceRecorder();
  let prompts = 0;
  let isJudged = false;
  let snapshot: Snapshot | undefined;

  async function judge(outcome: RunOutcome, input: string): Promise<void> {
    const end_state = {
      workspace,
      ...(snapshot && { snapshot: snapshot.name, input, ...recorder.conditions }),
    };
    rules.onTurnEnd({
      session_id,
      turn_index: prompts,
      end_state,
      task_summary: input,
      trace: recorder.traceOf(outcome, input),
    });
    const { report, repair, timed_out } = await rules.settle(session_id);
    const value = report?.scores[OUTCOME]?.value ?? null;
    if (timed_out) warn('scoring and repair did not end in time');
    if (value !== null) queueMessage(`the verifier gave ${value.toFixed(2)}`);
    if (repair) queueMessage(repairInWords(repair));
    else if (report?.signatures.length && store.watch.paused)
      queueMessage('repair is paused; see: harness rules list');
    for (const id of repair?.candidate_rule_ids ?? []) tested.add(id);
    if (!snapshot) return;
    const wins = store.cases.filter(({ kind }) => kind === 'win');
    if (value !== null && wins.length < WINS_KEPT) await rules.addWin(session_id);
    await fileSnapshot(store, snapshot);
  }

  function dropSnapshot(): void {
    if (snapshot) remove(snapshot.folder);
    snapshot = undefined;
  }

  return {
    tools: rules.tools(session_id),
    onEvent: recorder.onEvent,
    async instructions() {
      printMessages();
      // A later prompt depends on its conversation, so it could not be replayed by itself.
      if (prompts++ === 0 && flags.resume === undefined && canReplay(flags)) {
        snapshot = await takeSnapshot(workspace, store).catch(
          (error) =>
            void warn(`this run cannot be replayed, as the workspace was not copied: ${errorText(error)}`),
        );
      }
      return rules.preamble;
    },
    async afterRun(outcome, input) {
      isJudged = !UNJUDGED_STOPS.includes(outcome.stop.kind);
      try {
        if (isJudged) await judge(outcome, input);
      } catch (error) {
        warn(`this run was not kept for replays: ${errorText(error)}`);
      } finally {
        dropSnapshot();
      }
    },
    async close() {
      dropSnapshot();
      if (isJudged && !flags.observeOnly) {
        if (tested.size > 0 && canReplay(flags)) queueMessage('validating, in a copy of the workspace');
        printMessages();
        await rules.settleValidation();
        for (const rule of store.log.all) if (tested.has(rule.id)) queueMessage(statusInWords(rule));
      }
      printMessages();
      rules.close();
    },
  };
}
