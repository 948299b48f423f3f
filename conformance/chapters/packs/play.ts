import { isDeepStrictEqual } from 'node:util';
import type { PackFixture, PackStep } from '../../../schemas/generated/index.js';
import type { Path } from '../../../schemas/load/explain.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import type { CaseContext } from '../kit/case-context.js';
import type { Finding, Judgement } from '../kit/driver.js';
import { apiBackend, programBackend } from './backend.js';
import { REPLAY_REQUIREMENT } from './driver.js';
import { ExpectedStore } from './expected-store.js';
import { judgeStep } from './judge.js';
import { PackClient } from './pack-client.js';
import { PackReplay } from './replay.js';

function preparations({ installed = true, grants = {}, bound = {} }: PackFixture['given']): PackStep[] {
  const binders = Object.keys(bound).filter((principal) => principal !== OWNER);
  return [
    ...(installed ? [{ do: 'install' } as const] : []),
    ...Object.entries(grants).map(([to, given]): PackStep => ({ do: 'grant', to, grants: given })),
    ...binders.map((to): PackStep => ({ do: 'grant', to, grants: ['bind'] })),
    ...Object.entries(bound).map(([as, secret]): PackStep => ({ do: 'bind', as, secret })),
  ];
}

export async function play({ given, steps }: PackFixture, caseContext: CaseContext): Promise<Judgement> {
  const home = caseContext.scratchFolder();
  const backend =
    given.program === undefined
      ? await apiBackend(caseContext)
      : programBackend(given.program, home, caseContext);
  const client = new PackClient(given, home, backend, caseContext);
  const replay = new PackReplay(new ExpectedStore(given.store ?? {}));
  const placed = [
    ...preparations(given).map((step): [PackStep, Path] => [step, ['given']]),
    ...steps.map((step, index): [PackStep, Path] => [step, ['steps', index]]),
  ];
  const secrets = placed.flatMap(([step]) => (step.do === 'bind' && step.secret) || []);
  const findings: Finding[] = [];
  caseContext.onHang(() => findings);
  let files = {};
  for (const [step, path] of placed) {
    const seen = await client.take(step);
    const wrote = !isDeepStrictEqual(files, seen.view.files);
    files = seen.view.files;
    replay.log.timelineLength = caseContext.timelineLength();
    replay.follow(seen);
    findings.push(
      ...judgeStep({ seen, path, replayed: replay.steps.get(seen), wrote, secrets }, caseContext),
    );
    if (seen.inner) {
      const inner = {
        seen: seen.inner,
        path: [...path, 'meanwhile'],
        replayed: replay.steps.get(seen.inner),
      };
      findings.push(...judgeStep({ ...inner, wrote: false, secrets }, caseContext));
    }
    // Later steps depend on this one, so their failures would only be its consequences.
    if (findings.some(({ requirement }) => requirement !== REPLAY_REQUIREMENT)) break;
  }
  return { findings, transitions: [...replay.transitions], steps: replay.log.steps };
}
