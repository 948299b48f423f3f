// A rule store with the scorers and the replay that the flags describe.
import { InputError } from '../../../schemas/load/diagnostic.js';
import { openAgent } from '../../agent/agent.js';
import { resolveModel } from '../../agent/resolve-model.js';
import type { Approver } from '../../loop/options.js';
import { TraceRecorder } from '../../rule-repair/capture/recorder.js';
import { copyTree, remove, scratchFolder, snapshotPath } from '../../rule-repair/capture/snapshots.js';
import type { RuleHarness } from '../../rule-repair/harness.js';
import { open } from '../../rule-repair/open.js';
import type { RuleOptions } from '../../rule-repair/options.js';
import { commandVerifier, modelJudge, toolCallScorer } from '../../rule-repair/scorers.js';
import type { RuleStore } from '../../rule-repair/store/store.js';
import { findSandbox } from '../../tools/sandbox/index.js';
import { RUN_EXTENSIONS } from './index.js';
import { type RuleFlags, rulesExtension } from './rules.js';

/** Each holds a copy of a workspace. */
const MAX_CASES = 10;

/** A copy of the workspace cannot contain what an MCP server, a pack or a request to a host does. */
export function canReplay(flags: RuleFlags): boolean {
  const { verifier, observeOnly, mcpProfile = [], pack = [], shellAllowUrl = [] } = flags;
  return verifier !== undefined && !observeOnly && [...mcpProfile, ...pack, ...shellAllowUrl].length === 0;
}

/** A run with one of these stops says nothing about the quality of the agent's work. */
export const UNJUDGED_STOPS = ['failed', 'refused', 'cancelled', 'awaiting-approval'];

export async function openRuleHarness(
  flags: RuleFlags,
  store: RuleStore,
  host: { approver?: Approver; warn(message: string): void; repairs: boolean },
): Promise<RuleHarness> {
  const { verifier, judgeModel } = flags;
  if (verifier?.trim() === '') throw new InputError({ code: 'bad-options', cause: '--verifier is blank' });
  const { sandbox, reason } = flags.confineVerifier ? await findSandbox() : {};
  if (reason)
    throw new InputError({ code: 'no-sandbox', cause: `the verifier cannot be confined: ${reason}` });

  const replay: RuleOptions['replay'] = async ({ session_id, end_state, signal }) => {
    const { snapshot, input, tools, denials } = end_state;
    if (typeof snapshot !== 'string' || typeof input !== 'string')
      throw new Error('its case has no copy of a workspace');
    const workspace = scratchFolder();
    signal.addEventListener('abort', () => {
      try {
        remove(workspace);
      } catch {
        host.warn(`${workspace} could not be removed`);
      }
    });
    await copyTree(snapshotPath(store, snapshot), workspace);
    const recorder = new TraceRecorder();
    const reading = () => ({ tools: rules.tools(session_id), instructions: rules.preamble });
    const extensions = RUN_EXTENSIONS.map((one) => (one === rulesExtension ? reading : one.contribute));
    const settings = { ...flags, workspace, session: false, resume: undefined };
    const agent = await openAgent(settings, {
      approver: host.approver,
      isUnattended: true,
      onEvent: recorder.onEvent,
      extensions,
    });
    const outcome = await agent.prompt(input, signal).finally(() => agent.close());
    const { kind, message = kind } = outcome.stop;
    if (UNJUDGED_STOPS.includes(kind)) throw new Error(message);
    // A rule must not be judged by what other flags, or a refusal, did to its replay.
    if (recorder.conditions.tools !== tools) throw new Error(`its case had other tools (${tools})`);
    if (recorder.conditions.denials > Number(denials)) throw new Error('a call was not approved');
    return { end_state: { workspace }, trace: recorder.traceOf(outcome, input) };
  };

  const scorers = [
    ...(verifier === undefined ? [] : [commandVerifier(verifier, sandbox)]),
    ...(judgeModel === undefined ? [] : [modelJudge(await resolveModel(judgeModel))]),
    toolCallScorer,
  ];
  const rules: RuleHarness = await open(
    {
      folder: store.folder,
      repair_model: flags.repairModel,
      observe_only: flags.observeOnly,
      capture_cases: true,
      max_cases: MAX_CASES,
      // Long enough for a verifier that uses all of its own time, and for an episode after it.
      settle_timeout_ms: 700_000,
      scorers,
      replay: canReplay(flags) ? replay : undefined,
      onWarning: host.warn,
    },
    host.repairs,
  );
  return rules;
}
