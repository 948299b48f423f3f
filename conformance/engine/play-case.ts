// One attempt at one case: connects its driver to the runtime, and turns whatever happens into a verdict.

import { randomUUID } from 'node:crypto';
import type { ReplayedStep, TimelineEntry } from '../../schemas/generated/index.js';
import { isSystemError } from '../../schemas/load/system-error.js';
import type { Handler } from '../../schemas/protocol/peer.js';
import type { CaseContext, PrivateRuntime, RuntimeLink } from '../chapters/kit/case-context.js';
import type { Case, Finding, Judgement } from '../chapters/kit/driver.js';
import { RuntimeFault, RuntimeTimeout } from '../chapters/kit/runtime-fault.js';
import { within } from '../chapters/kit/within.js';
import type { ModelEndpoint, ModelRequest, Script, ScriptedModel } from '../model/kit/exchange.js';
import { CaseRouter } from './case-router.js';
import { CaseTimer } from './case-timer.js';
import { modelSettingsOf, withModelName } from './model-name.js';
import { isOverloaded, loadRemark } from './processes/machine-load.js';
import type { ProcessPool, Started } from './processes/process-pool.js';
import type { RuntimeProcess } from './processes/runtime-process.js';
import { type ToleratedRequests, tolerating } from './processes/tolerated-requests.js';

export interface CaseResources {
  readonly pool: ProcessPool;
  readonly model: ScriptedModel;
  readonly timeoutMs: number;
  readonly tolerated?: ToleratedRequests;
  readonly modelName?: string;
  readonly streaming?: boolean;
  readonly keepEvidence?: boolean;
  declares(capability: string, wire?: string): boolean;
}

export interface Verdict {
  /** Still grows if the runtime acts after the case is over. */
  readonly findings: Finding[];
  readonly transitions: readonly string[];
  /** These and the timeline are kept only for a case that did not pass, or with `keepEvidence`. */
  readonly steps?: readonly ReplayedStep[];
  readonly skipped?: string;
  /** May still be set if the runtime answers a second time. */
  fault?: RuntimeFault;
  readonly stderr?: string;
  /** The process died. Any case that was in flight may be the cause. */
  readonly lostProcess: boolean;
  /** Time ran out for the case, or for its process. */
  readonly timedOut: boolean;
  /** Time ran out on an overloaded machine, while the runtime may still have been at work. */
  readonly overloaded: boolean;
  readonly timeline: readonly TimelineEntry[];
  readonly durationMs: number;
}

const MAX_MESSAGES = 50_000;
/** In characters. The runner keeps all that it is sent until the case is judged. */
const MAX_MESSAGES_LENGTH = 64 * 1024 * 1024;
const MAX_REQUESTS_LENGTH = 256 * 1024 * 1024;
const MAX_NOTES = 1000;
const MAX_DETAIL_LENGTH = 16_384;
const PING_TIMEOUT_MS = 2000;

const flooded = (limit: string): string => `the runtime flooded the runner with over ${limit} in one case`;

export const toTenth = (ms: number): number => Math.round(ms * 10) / 10;

export async function playCase(played: Case, slot: string, resources: CaseResources): Promise<Verdict> {
  let began = performance.now();
  const timer = new CaseTimer(resources.timeoutMs);
  const { modelName, streaming } = resources;
  const caseEnd = new AbortController();
  const router = new CaseRouter();
  const notes: { at: number; from: string; text: () => string; detail?: string }[] = [];
  const processes: RuntimeProcess[] = [];
  const runs: { runId: string; on: RuntimeLink }[] = [];
  const endpoints: ModelEndpoint[] = [];
  let findingsSoFar = (): readonly Finding[] => [];
  const received = { messages: 0, messagesLength: 0, requestsLength: 0 };
  let timedOut = false;
  let overloaded = false;
  let abortCase: (error: unknown) => void = () => {};
  const caseAborted = new Promise<never>((_resolve, reject) => {
    abortCase = reject;
  });
  caseAborted.catch(() => {});
  let reachCap = (): void => {};
  const capReached = new Promise<'capped'>((resolve) => {
    reachCap = () => resolve('capped');
  });

  async function processAt(name: string): Promise<Started & { release(): void }> {
    const started = await timer.excluding(resources.pool.at(name));
    const { process } = started;
    const unwatch = process.watch(abortCase);
    processes.push(process);
    caseEnd.signal.addEventListener('abort', unwatch);
    function release(): void {
      unwatch();
      if (processes.includes(process)) processes.splice(processes.indexOf(process), 1);
    }
    return { ...started, release };
  }

  async function privateRuntime(): Promise<PrivateRuntime> {
    const { process, release } = await processAt(randomUUID());
    function kill(): Promise<void> {
      release();
      return process.kill();
    }
    caseEnd.signal.addEventListener('abort', () => setImmediate(kill));
    return { runtime: process, kill };
  }

  function listen(handler: Handler, on: RuntimeLink): string {
    const runId = randomUUID();
    const process = on as RuntimeProcess;
    router.handlers.set(runId, async (method, params) => {
      timer.noteMessage();
      received.messagesLength += JSON.stringify(params).length;
      if (++received.messages > MAX_MESSAGES) throw process.fail(flooded(`${MAX_MESSAGES} messages`));
      if (received.messagesLength > MAX_MESSAGES_LENGTH)
        throw process.fail(flooded(`${MAX_MESSAGES_LENGTH} characters of messages`));
      try {
        return await handler(method, params);
      } catch (error) {
        if (error instanceof RuntimeFault) abortCase(error);
        throw error;
      }
    });
    process.listen(runId, router.handlerFor(runId), router.onFault);
    runs.push({ runId, on });
    return runId;
  }

  function openModel(script: Script, { classesRequests = false } = {}): string {
    const count = ({ text, stream }: ModelRequest): void => {
      timer.noteMessage();
      // Otherwise the report would say that a streaming mode was tested when it was not.
      if (streaming !== undefined && stream !== streaming)
        abortCase(
          new RuntimeFault(
            `the runtime ignored --streaming ${streaming ? 'on' : 'off'}: its adapter must read model.streaming`,
          ),
        );
      received.requestsLength += text.length;
      if (received.requestsLength > MAX_REQUESTS_LENGTH)
        abortCase(new RuntimeFault(flooded(`${MAX_REQUESTS_LENGTH} characters of requests to the model`)));
    };
    router.scripts.set(endpoints.length, {
      ...script,
      reply(request) {
        count(request);
        return script.reply(request);
      },
      refused(request) {
        count(request);
        script.refused?.(request);
      },
      capped: reachCap,
    });
    const routed = { ...router.scriptFor(endpoints.length, script.maxRequests), server: script.server };
    const tolerated = classesRequests ? undefined : resources.tolerated;
    const endpoint = resources.model.open(tolerated ? tolerating(tolerated, routed) : routed);
    if (classesRequests) caseEnd.signal.addEventListener('abort', () => endpoint.close());
    endpoints.push(endpoint);
    return played.wire ? endpoint.baseUrlFor(played.wire) : endpoint.baseUrl;
  }

  async function neverEnded(how: string): Promise<Judgement> {
    const findings = findingsSoFar();
    const answers = await Promise.all(processes.map((process) => within(PING_TIMEOUT_MS, process.ping())));
    const stuck = processes.filter((_, index) => !answers[index]);
    for (const process of stuck)
      process.fail(new RuntimeTimeout(`the runtime hung: it no longer answers anything ${loadRemark()}`));
    const message = `${how}${stuck.length > 0 ? ', and the process no longer answered' : ''}`;
    return { findings: [...findings, { requirement: 'LOOP-9', message }], transitions: [] };
  }

  let judgement: Judgement = { findings: [], transitions: [] };
  let fault: RuntimeFault | undefined;
  let finished = false;
  try {
    const { process: runtime, declaration } = await processAt(slot);
    began = performance.now();
    const caseContext: CaseContext = {
      wire: played.wire,
      file: played.fixture.file,
      runtime,
      otherRuntime: async () => (await processAt(`${slot}/other`)).process,
      privateRuntime,
      declaration,
      declares: (capability) => resources.declares(capability, played.wire),
      modelSettings: modelSettingsOf(resources),
      listen: (handler, on = runtime) => listen(handler, on),
      openModel,
      scratchFolder: () => resources.pool.scratchFolder(),
      pathForRuntime: (path) => resources.pool.pathForRuntime(path),
      note: (from, text, detail) =>
        void (notes.length < MAX_NOTES && notes.push({ at: performance.now(), from, text, detail })),
      timelineLength: () => notes.length,
      onHang(findings) {
        findingsSoFar = findings;
      },
      signal: caseEnd.signal,
    };
    const { driver, value } = played.fixture;
    const playing = driver.play(modelName ? withModelName(value, modelName) : value, caseContext);
    const ending = await Promise.race([playing, caseAborted, capReached, timer.expired]);
    finished = typeof ending === 'object';
    timedOut = ending === 'timed-out';
    overloaded = timedOut && isOverloaded() && !timer.fellSilent;
    if (typeof ending === 'object') judgement = ending;
    else if (timedOut)
      judgement = await neverEnded(
        `the run hung: it did not end in ${resources.timeoutMs} ms ${loadRemark()}`,
      );
    else judgement = await neverEnded('the run kept asking the model until it reached the cap on requests');
  } catch (error) {
    // A failed write does not say which file it was about, and a case writes only to its scratch folders.
    if (isSystemError(error) && error.syscall === 'write') error.path ??= resources.pool.root;
    if (!(error instanceof RuntimeFault)) throw error;
    fault = error;
    timedOut = error instanceof RuntimeTimeout;
  } finally {
    timer.stop();
    caseEnd.abort();
    router.handlers.clear();
    router.scripts.clear();
    router.allowsLateRequests = !finished;
    for (const { runId, on } of runs) {
      if (!finished) on.request('cancel', { run_id: runId }).catch(() => {});
      on.notify('forget', { run_id: runId });
    }
    if (!finished) for (const endpoint of endpoints) endpoint.close();
  }

  router.findings.push(...judgement.findings);
  const isClean = finished && judgement.findings.length === 0 && !router.fault;
  const keepsEvidence = !isClean || resources.keepEvidence;
  return router.attach({
    findings: router.findings,
    transitions: judgement.transitions,
    steps: keepsEvidence ? judgement.steps : undefined,
    skipped: judgement.skipped,
    fault,
    stderr: finished ? undefined : (fault?.stderr ?? processes.at(-1)?.stderr),
    lostProcess: !finished && processes.some((process) => process.fault),
    timedOut,
    overloaded,
    timeline: (keepsEvidence ? notes : []).map(({ at, from, text, detail }) => ({
      at_ms: toTenth(at - began),
      from,
      text: text(),
      ...(detail !== undefined && { detail: detail.slice(0, MAX_DETAIL_LENGTH) }),
    })),
    durationMs: toTenth(performance.now() - began),
  });
}
