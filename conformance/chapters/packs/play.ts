import { isDeepStrictEqual } from 'node:util';
import type { Path } from '../../../schemas/load/explain.js';
import type { PackFixture, PackStep } from '../../../schemas/generated/index.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import type { Stage } from '../kit/case-context.js';
import type { Finding, Judgement } from '../kit/driver.js';
import { REPLAY_REQUIREMENT } from './driver.js';
import { judgeStep } from './judge.js';
import { Ledger } from './expected-store.js';
import { Replay } from './replay.js';
import { Sitting } from './pack-client.js';
import { wrappedApi, wrappedProgram } from './wrapped.js';

function preparations({ installed = true, grants = {}, bound = {} }: PackFixture['given']): PackStep[] {
  const binders = Object.keys(bound).filter((principal) => principal !== OWNER);
  return [
    ...(installed ? [{ do: 'install' } as const] : []),
    ...Object.entries(grants).map(([to, given]): PackStep => ({ do: 'grant', to, grants: given })),
    ...binders.map((to): PackStep => ({ do: 'grant', to, grants: ['bind'] })),
    ...Object.entries(bound).map(([as, secret]): PackStep => ({ do: 'bind', as, secret })),
  ];
}

export async function play({ given, steps }: PackFixture, stage: Stage): Promise<Judgement> {
  const home = stage.scratchFolder();
  const wrapped =
    given.program === undefined ? await wrappedApi(stage) : wrappedProgram(given.program, home, stage);
  const sitting = new Sitting(given, home, wrapped, stage);
  const replay = new Replay(new Ledger(given.store ?? {}));
  const placed = [
    ...preparations(given).map((step): [PackStep, Path] => [step, ['given']]),
    ...steps.map((step, index): [PackStep, Path] => [step, ['steps', index]]),
  ];
  const secrets = placed.flatMap(([step]) => (step.do === 'bind' && step.secret) || []);
  const findings: Finding[] = [];
  stage.onHang(() => findings);
  let files = {};
  for (const [step, path] of placed) {
    const seen = await sitting.take(step);
    const wrote = !isDeepStrictEqual(files, seen.view.files);
    files = seen.view.files;
    replay.follow(seen);
    findings.push(...judgeStep({ seen, path, replayed: replay.steps.get(seen), wrote, secrets }, stage));
    if (seen.inner) {
      const inner = {
        seen: seen.inner,
        path: [...path, 'meanwhile'],
        replayed: replay.steps.get(seen.inner),
      };
      findings.push(...judgeStep({ ...inner, wrote: false, secrets }, stage));
    }
    // Later steps stand on this one, so their failures would only be its echoes.
    if (findings.some(({ requirement }) => requirement !== REPLAY_REQUIREMENT)) break;
  }
  return { findings, transitions: [...replay.transitions] };
}
