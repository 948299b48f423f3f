// Takes a shell fixture's steps in order, and checks each answer and each effect against its pattern.
import type { ShellFixture, ShellOutcome, ShellStep } from '../../../schemas/generated/index.js';
import type { CaseContext, RuntimeLink } from '../kit/case-context.js';
import type { Finding, Judgement } from '../kit/driver.js';
import { brief, unmet } from '../kit/expectation.js';
import { received } from '../kit/runtime-fault.js';
import { ScriptedHost } from './scripted-host.js';

interface OpenShell {
  ask(method: string, fields?: object): Promise<unknown>;
  /** A script that a step left running. */
  running?: Promise<ShellOutcome>;
}

const outcomeOf = async (answer: Promise<unknown>): Promise<ShellOutcome> =>
  received('ShellOutcome', await answer, 'its outcome of a script');

class Shells {
  readonly #open = new Map<string, OpenShell>();

  constructor(
    private readonly host: ScriptedHost,
    private readonly caseContext: CaseContext,
  ) {}

  async take(step: ShellStep): Promise<object> {
    const { shell: name = 'main', exec: script, stdin } = step;
    if (step.open) return this.#start(name, step);
    const shell = await this.#named(name);
    if (step.read !== undefined)
      return received('ShellReadResult', await shell.ask('shell/read', { path: step.read }), 'its file');
    if (step.resume) return outcomeOf(shell.ask('shell/resume', { reply: step.resume }));
    if (step.cancel) {
      await shell.ask('shell/cancel');
      return (await shell.running) ?? {};
    }
    if (step.until === undefined) return outcomeOf(shell.ask('shell/exec', { script, stdin }));
    const reached = this.host.nextCall(step.until);
    shell.running = outcomeOf(shell.ask('shell/exec', { script, stdin }));
    return (await Promise.race([reached, shell.running])) ?? {};
  }

  /** Nothing is judged by this, and a runtime that hangs will not answer. */
  close(): void {
    for (const shell of this.#open.values()) shell.ask('shell/close').catch(() => {});
  }

  async #named(name: string): Promise<OpenShell> {
    if (!this.#open.has(name)) await this.#start(name, { open: {} });
    return this.#open.get(name) as OpenShell;
  }

  async #start(name: string, { open, from, damaged }: ShellStep): Promise<object> {
    const settings = { ...open };
    let link: RuntimeLink = this.caseContext.runtime;
    if (from !== undefined) {
      const answer = await (await this.#named(from)).ask('shell/snapshot');
      const { snapshot } = received('ShellSnapshotResult', answer, 'its snapshot');
      settings.snapshot = damaged ? snapshot.slice(0, snapshot.length / 2) : snapshot;
      link = await this.caseContext.otherRuntime();
    }
    const run_id = this.caseContext.listen(this.host.answer, link);
    const shell: OpenShell = { ask: (method, fields) => link.request(method, { run_id, ...fields }) };
    this.#open.set(name, shell);
    const answer = await shell.ask('shell/open', { settings, ...this.host.offer });
    return received('ShellOpenResult', answer, 'its answer to "shell/open"');
  }
}

export async function play(
  { given = {}, steps }: ShellFixture,
  caseContext: CaseContext,
): Promise<Judgement> {
  const host = new ScriptedHost(given, caseContext);
  const shells = new Shells(host, caseContext);
  let at = 0;
  let findings: Finding[] = [];
  caseContext.onHang(() => [{ path: ['steps', at], message: `step ${at + 1} never ended` }]);
  caseContext.signal.addEventListener('abort', () => shells.close());
  await host.build();
  // Later steps build on earlier ones, so the case stops at the first that fails.
  for (; at < steps.length && findings.length === 0; at++) {
    const { then, ...step } = host.filled(steps[at] ?? {});
    caseContext.note('runner', () => brief(step));
    const answer = await shells.take(step);
    caseContext.note('runtime', () => brief(answer));
    const expected = then ?? (step.open ? { refused: 'absent' } : {});
    findings = unmet(expected, { ...answer, ...host.observe() }, ['steps', at, 'then']);
  }
  return { findings, transitions: [] };
}
