// What changes in a case when the runner is an ACP client.
import { setTimeout as sleep } from 'node:timers/promises';
import type { LaterRun, LoopFixture, Outcome, ScriptedTurn } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { CaseContext, RuntimeLink } from '../../chapters/kit/case-context.js';
import type { Case, Driver, Finding } from '../../chapters/kit/driver.js';
import type { Line } from './agent-process.js';
import { TRANSCRIPT_RULES } from './transcript-rules.js';

/** How long to wait for updates that the agent sends after its last answer. */
const LATE_UPDATE_MS = 300;
const MAX_EXTRA_RETRIES = 10;

/** An agent cannot take back what it has streamed, so the output also holds its notes and any attempt that broke off. */
function allowingOtherText({ output, one_of, ...outcome }: Outcome): Outcome {
  const isExactLength = isRecord(output) && typeof output.length === 'number';
  const pattern =
    typeof output === 'string' && output !== 'absent'
      ? { contains: output }
      : isExactLength
        ? { ...output, length: { at_least: output.length } }
        : output;
  return {
    ...outcome,
    ...(output !== undefined && { output: pattern }),
    ...(one_of && { one_of: one_of.map(allowingOtherText) }),
  };
}

const isFailure = ({ status, overflow, finish }: ScriptedTurn): boolean =>
  Boolean(status ?? overflow) || finish === 'refusal' || finish === 'content-filter';

/** An agent may retry as often as it likes, so a script that ends in a failure repeats that failure. */
function withRetries<Run extends LaterRun>(run: Run): Run {
  const last = run.model.at(-1);
  if (!last || last.optional || !isFailure(last)) return run;
  const { expect: _, ...reply } = last;
  const { requests, ...then } = run.then;
  const bound = typeof requests === 'number' ? { at_least: requests } : requests;
  const model = [...run.model, { ...reply, optional: true, times: MAX_EXTRA_RETRIES }];
  return { ...run, model, then: { ...then, ...(bound !== undefined && { requests: bound }) } };
}

function adaptLoopFixture(fixture: LoopFixture): LoopFixture {
  const countsRetries = [fixture.capability, ...(fixture.needs ?? [])].includes('loop.retry');
  function adaptRun<Run extends LaterRun>(given: Run): Run {
    const run = countsRetries ? given : withRetries(given);
    return { ...run, then: allowingOtherText(run.then) };
  }
  return { ...adaptRun(fixture), next: fixture.next?.map(adaptRun) };
}

/** Plays a case as its own driver does, and then judges the messages that passed between client and agent. */
function judgingTranscripts(driver: Driver, requirements: readonly string[]): Driver {
  const rules = Object.entries(TRANSCRIPT_RULES).filter(([id]) => requirements.includes(id));
  return {
    ...driver,
    async play(fixture, context) {
      let base_url = '';
      // After a kill, another process serves the case.
      let latest: RuntimeLink = context.runtime;
      const watching: CaseContext = {
        ...context,
        openModel(script, options) {
          base_url = context.openModel(script, options);
          if (requirements.includes('ACP-2')) context.runtime.notify('acp/insist-on-stdio', { base_url });
          return base_url;
        },
        listen(handler, on = context.runtime) {
          latest = on;
          return context.listen(handler, on);
        },
      };
      const judgement = await driver.play(fixture, watching);
      if (rules.length === 0) return judgement;
      await sleep(LATE_UPDATE_MS);
      const transcripts = (await latest.request('acp/transcripts', { base_url })) as Line[][];
      const findings = rules.flatMap(([requirement, rule]): Finding[] =>
        transcripts.flatMap(rule).map((message) => ({ requirement, message })),
      );
      return { ...judgement, findings: [...judgement.findings, ...findings] };
    },
  };
}

export function overAcp(played: Case): Case {
  const { driver, value } = played.fixture;
  const fixture = {
    ...played.fixture,
    value: driver.kind === 'loop' ? adaptLoopFixture(value as LoopFixture) : value,
    driver: value.capability === 'acp.rules' ? judgingTranscripts(driver, value.requirements) : driver,
  };
  return { ...played, fixture };
}
