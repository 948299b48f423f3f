// Plays a loop fixture's runs one after another, and hands what was seen to the judge.
import { randomUUID } from 'node:crypto';
import type { Cancellation, LoopFixture, RunParams, WireName } from '../../../../schemas/generated/index.js';
import type { Script } from '../../../model/kit/exchange.js';
import { baseUrlFor, otherWire } from '../../../model/wires/index.js';
import type { CaseContext } from '../../kit/case-context.js';
import { Disk } from '../../kit/disk.js';
import type { Judgement } from '../../kit/driver.js';
import { brief } from '../../kit/expectation.js';
import { received } from '../../kit/runtime-fault.js';
import { textOf } from '../../kit/text.js';
import { within } from '../../kit/within.js';
import { exchangesOf, type Observation, type RunRecord } from '../case/observation.js';
import { type PlannedRun, plannedRuns, scriptsOf } from '../case/runs.js';
import { MODEL_NAME, settingsOf, setupOf } from '../case/script.js';
import { noteOn } from '../case/timeline.js';
import { judge } from '../judge/judge.js';
import { CallMatcher } from './call-matcher.js';
import { playHost } from './play-host.js';
import { playModel } from './play-model.js';
import type { RunContext } from './run-context.js';
import { saveSkills } from './skill-files.js';

/** Requests beyond the script, so that the timeline shows what a faulty runtime does before it is stopped. */
const SPARE_REQUESTS = 20;
const FILE_POLL_MS = 10;
/** A closed connection is noticed after the answer that travels on stdio, so it is waited for. */
const HANG_UP_MS = 3000;
const PROMPTS = ['Please do the task.', 'Please go on.', 'And once more.'];

/** How a run begins: with a prompt, or with the answer to the approval that the run before was waiting for. */
function openingOf(plan: PlannedRun, index: number, earlier: RunRecord | undefined): Partial<RunParams> {
  const { resume } = plan;
  if (resume) {
    const decision =
      typeof resume === 'string' ? { decision: resume } : { decision: 'deny' as const, reason: resume.deny };
    return { resume: { checkpoint: earlier?.result?.checkpoint ?? {}, ...decision } };
  }
  const input = textOf(plan.prompt ?? PROMPTS[index] ?? `Step ${index + 1}.`);
  return { input, continues: plan.fresh ? undefined : earlier?.params.run_id };
}

function runContextOf(parts: Omit<RunContext, 'cancelAt'>, runId: () => string): RunContext {
  const { plan, runtime, observe } = parts;
  let occasions = 0;
  async function cancel(): Promise<void> {
    // First the runtime takes in the replies that it already has, so that they are not part of the race.
    await runtime.ping();
    observe({ kind: 'cancel-sent' });
    await runtime
      .request('cancel', { run_id: runId() }, () => observe({ kind: 'cancel-answered' }))
      .catch(() => {});
  }
  function cancelAt(during: Cancellation['during'], subject?: string): typeof cancel | undefined {
    const { cancel: wanted } = plan;
    if (wanted?.during !== during || (wanted.of ?? subject) !== subject) return undefined;
    return ++occasions === (wanted.nth ?? 1) ? cancel : undefined;
  }
  return { ...parts, cancelAt };
}

const usesDisk = ({ given, then }: PlannedRun): boolean =>
  Boolean(given.builtin ?? given.files) || /"(files|changed)":/.test(JSON.stringify(then));

/** A built-in tool cannot be held, so it shows that it is running by making a file. Returns how to stop looking. */
function cancelOnFile({ plan, cancelAt }: RunContext, disk: Disk | undefined): () => void {
  const { during, of = '' } = plan.cancel ?? {};
  if (during !== 'file') return () => {};
  const timer = setInterval(() => disk?.has(of) && cancelAt('file', of)?.().catch(() => {}), FILE_POLL_MS);
  return () => clearInterval(timer);
}

export async function play(fixture: LoopFixture, caseContext: CaseContext): Promise<Judgement> {
  const plans = plannedRuns(fixture, (capability) => caseContext.declares(capability));
  const records: RunRecord[] = [];
  const firstWire: WireName = caseContext.wire ?? 'openai-responses';
  const scratch = caseContext.scratchFolder();
  const disk = plans.some(usesDisk) ? new Disk(scratch) : undefined;
  const workspace = disk?.workspace ?? scratch;
  // Some providers' keys are base64, which code that takes a key for a pattern gets wrong.
  const api_key = `key+/${randomUUID()}=`;
  let { runtime } = caseContext;
  let matcher = new CallMatcher();
  let wire = firstWire;
  let model: Script;
  let firstPrompt = '';
  let skillsDirectory = '';
  // One endpoint for all the runs: a provider remembers what it has issued.
  const baseUrl = caseContext.openModel({
    maxRequests: plans
      .flatMap(scriptsOf)
      .flatMap(({ turns }) => turns)
      .reduce((sum, { times = 1 }) => sum + times, SPARE_REQUESTS),
    server: fixture.server,
    reply: (request) => model.reply(request),
    refused: (request) => model.refused?.(request),
  });
  // On an unusual server, each finding is reported under the fixture's first requirement, which is never of `core`.
  const reassigned = (judgement: Judgement): Judgement =>
    fixture.server
      ? {
          ...judgement,
          findings: judgement.findings.map(({ requirement: _, severity: __, ...finding }) => finding),
        }
      : judgement;
  caseContext.onHang(() => reassigned(judge(records, caseContext)).findings);

  for (const [index, plan] of plans.entries()) {
    const earlier = records.at(-1);
    if (caseContext.signal.aborted || (plan.resume && !earlier?.result?.checkpoint)) break;
    if (plan.restart)
      runtime = runtime === caseContext.runtime ? await caseContext.otherRuntime() : caseContext.runtime;
    if (plan.switch_wire) wire = wire === firstWire ? otherWire(firstWire) : firstWire;
    if (!plan.resume) matcher = new CallMatcher();
    const observations: Observation[] = [];
    const observe = (observation: Observation): void => {
      observations.push(observation);
      if (observation.kind === 'event' && observation.event.kind === 'started')
        record.setup = setupOf(plan, params, observation.event.withheld);
      noteOn(caseContext, observation);
    };
    if (plan.given.files !== earlier?.plan.given.files) disk?.write(plan.given.files);
    const before = disk?.snapshot();
    const viewDisk: RunContext['viewDisk'] = () => before && disk?.viewSince(before);
    const runContext = runContextOf({ plan, runtime, matcher, viewDisk, observe }, () => run_id);
    const run_id: string = caseContext.listen(playHost(runContext), runtime);
    const opening = openingOf(plan, index, earlier);
    const { skills } = plan.given;
    if (skills && skills !== earlier?.plan.given.skills)
      skillsDirectory = saveSkills(caseContext.scratchFolder(), skills);
    if (plan.fresh) firstPrompt = opening.input ?? '';
    const params: RunParams = {
      run_id,
      model: {
        wire,
        base_url: baseUrlFor(wire, baseUrl) + (fixture.server?.trailing_slash ? '/' : ''),
        ...(fixture.server?.dialect && { dialect: fixture.server.dialect }),
        api_key,
        name: MODEL_NAME,
        ...caseContext.modelSettings,
      },
      workspace,
      ...settingsOf(plan),
      ...(skills && { skills_dir: skillsDirectory }),
      ...opening,
    };
    const record: RunRecord = {
      plan,
      params,
      setup: setupOf(plan, params),
      observations,
      followsCharts: caseContext.declares('spec.loop'),
    };
    records.push(record);
    model = playModel(runContext, record.setup, firstPrompt);

    caseContext.note('host', () =>
      opening.resume ? `resumes with ${opening.resume.decision}` : `prompts ${brief(opening.input, 80)}`,
    );
    const began = performance.now();
    void runContext.cancelAt('start')?.();
    const answer = await runtime
      .request('run', params, () => observe({ kind: 'result' }))
      .finally(cancelOnFile(runContext, disk));
    const result = received('RunResult', answer, 'its answer to "run"');
    record.result = result;
    record.elapsedMs = performance.now() - began;
    record.disk = viewDisk();
    if (JSON.stringify(plan.then).includes('"hung_up"')) {
      const closings = Promise.all(exchangesOf(record).map(({ closed }) => closed));
      record.hungUp = (await within(HANG_UP_MS, closings)) !== undefined;
    }
    const { stop, output, usage, cost } = result;
    caseContext.note(
      'runtime',
      () => `ends ${stop.kind} ${brief({ ...stop, kind: undefined, output, usage, cost }, 200)}`,
    );
  }
  return reassigned(judge(records, caseContext, plans[records.length]));
}
