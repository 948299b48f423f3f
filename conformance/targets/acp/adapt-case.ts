// What changes in a case when the runner is an ACP client.
import { setTimeout as sleep } from 'node:timers/promises';
import type { LoopFixture, Outcome } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import type { CaseContext, RuntimeLink } from '../../chapters/kit/case-context.js';
import type { Case, Driver, Finding } from '../../chapters/kit/driver.js';
import type { Line } from './agent-process.js';
import { TRANSCRIPT_RULES } from './transcript-rules.js';

/** How long an update that comes after the last answer has to show itself. */
const LINGER_MS = 300;

/** An agent cannot take back what it has streamed, so the output also holds its notes and any attempt that broke off. */
function amongOtherText({ output, one_of, ...outcome }: Outcome): Outcome {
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
    ...(one_of && { one_of: one_of.map(amongOtherText) }),
  };
}

const withStreamedOutput = (fixture: LoopFixture): LoopFixture => ({
  ...fixture,
  then: amongOtherText(fixture.then),
  next: fixture.next?.map((run) => ({ ...run, then: amongOtherText(run.then) })),
});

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
      await sleep(LINGER_MS);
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
    value: driver.kind === 'loop' ? withStreamedOutput(value as LoopFixture) : value,
    driver: value.capability === 'acp.rules' ? judgingTranscripts(driver, value.requirements) : driver,
  };
  return { ...played, fixture };
}
