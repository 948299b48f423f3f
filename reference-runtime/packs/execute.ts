// The effects of the `invocation` chart.

import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PackCode, PackFault, PackRunningCall } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../schemas/load/exact-json.js';
import { nestsTooDeep, prepareCall } from '../../schemas/packs/input.js';
import { parseJson } from '../../schemas/packs/json.js';
import { commandOf } from '../../schemas/packs/pack.js';
import type { InvocationEffects, InvocationFacts } from '../../spec/packs/signals.js';
import { type AccessCheck, checkAccess } from './access-check.js';
import { AdapterRun, bounded } from './adapter-run.js';
import { faultOf } from './fault.js';
import { interpret } from './interpret.js';
import type { PackConfirmation, PackInvocation, PackOutcome, Settings } from './options.js';
import { type Audit, MAX_AUDITED_NAME } from './store/audit-log.js';
import { RunningCall } from './store/running-calls.js';

const MAX_AUDITED_BYTES = 8 * 1024;

type Request = PackInvocation & { readonly principal: string };

interface Resolved {
  readonly found: AccessCheck;
  readonly command: ReturnType<typeof commandOf>;
  readonly adapter: AdapterRun;
}

async function resolveCall(settings: Settings, request: Request): Promise<Resolved> {
  const found = await checkAccess(settings, request.pack, request.principal);
  const command = commandOf(found.pack, request.command);
  const adapter = new AdapterRun(settings, found, command ?? {});
  return { found, command, adapter };
}

function reachOf({ pack }: AccessCheck, workspace = '.'): Pick<PackConfirmation, 'workspace' | 'hosts'> {
  const { base_url, hosts = [] } = pack?.surface.adapter ?? {};
  if (!base_url) return { workspace: resolve(workspace), hosts };
  const issuers = Object.values(pack?.surface.binding.credentials ?? {}).flatMap(
    ({ oauth }) => oauth?.token_url ?? [],
  );
  return { hosts: [...new Set([base_url, ...issuers].map((url) => new URL(url).host))] };
}

function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal | undefined): Promise<Value> {
  return new Promise((resolve, reject) => {
    if (signal?.aborted) reject();
    signal?.addEventListener('abort', reject, { once: true });
    work.then(resolve, reject).finally(() => signal?.removeEventListener('abort', reject));
  });
}

export async function execute(settings: Settings, request: Request, audit: Audit): Promise<PackOutcome> {
  const {
    pack: id,
    command: name,
    principal,
    invoker,
    audience = 'private',
    input = {},
    confirm,
    signal,
  } = request;
  let now = await resolveCall(settings, request);
  const authorised = now.found.record.digest;
  // Prepared once, so that what is confirmed is what runs.
  let prepared: ReturnType<typeof prepareCall> | undefined;
  let mistake: InputError | undefined;
  try {
    prepared = prepareCall(now.command ?? {}, input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    mistake = error;
  }
  let confirmed: boolean | undefined;
  let mayHaveHappened: true | undefined;
  const running = new RunningCall(settings.home);

  function factsNow(): InvocationFacts {
    const { found, command } = now;
    const {
      access = 'write',
      land = 'private',
      confirm: needsYes = true,
      destructive = false,
    } = command ?? {};
    return {
      ...found.readiness,
      intact: found.readiness.intact && found.record.digest === authorised,
      granted: found.held.includes(access),
      known: command !== undefined,
      valid: prepared !== undefined,
      access,
      land,
      confirm: needsYes,
      destructive,
    };
  }

  function recordedCall(): Omit<PackRunningCall, 'version' | 'at' | 'state'> {
    const { mask } = now.found;
    const used = prepared?.inputs ?? (nestsTooDeep(input) ? undefined : input);
    return {
      principal,
      pack: id.slice(0, MAX_AUDITED_NAME),
      name: mask.text(name).slice(0, MAX_AUDITED_NAME),
      invoker,
      input: bounded(mask.value(used), MAX_AUDITED_BYTES),
    };
  }

  async function ask(): Promise<boolean> {
    const { description = '', access = 'write', destructive } = now.command ?? {};
    signal?.throwIfAborted();
    const shown = parseJson(stringifyExact(prepared?.inputs ?? {})) as PackConfirmation['input'];
    running.show({ ...recordedCall(), state: 'awaiting-confirmation' });
    const question = {
      principal,
      pack: id,
      command: name,
      description,
      access,
      ...(destructive && { destructive }),
      input: shown,
    };
    return (await confirm?.({ ...question, ...reachOf(now.found, request.workspace) })) === true;
  }

  function explain(code: PackCode): PackFault {
    const { found, command, adapter } = now;
    if (mayHaveHappened) {
      const message = `${adapter.complaint}. It may have happened`;
      return {
        code,
        message,
        remedy: 'Check whether it did before you run it again.',
        may_have_happened: true,
      };
    }
    if (adapter.complaint) return { code, message: adapter.complaint };
    const names = Object.keys(found.pack?.surface.commands ?? {});
    const { diagnostics = [] } = code === 'invalid-input' && mistake ? mistake : {};
    const remedy = diagnostics[0]?.remedy;
    const fault = diagnostics.length
      ? { code, message: diagnostics.map(({ cause }) => cause).join('; '), ...(remedy && { remedy }) }
      : faultOf(code, { ...found.circumstances, name, names, invoker, grant: command?.access });
    return found.mask.value(fault) as PackFault;
  }

  const context = { audience, has_approver: confirm !== undefined };
  const { outcome } = await interpret<InvocationEffects>(settings, 'invocation', context, {
    async resolve() {
      // The wait keeps charts that ask for ever from starving the rest of the process.
      if (confirmed !== undefined) now = await nextTurn().then(() => resolveCall(settings, request));
      return { type: 'resolved', ...factsNow() };
    },
    'announce-approval'({ approved }) {
      confirmed = approved ?? undefined;
    },
    'ask-approver': () =>
      untilAborted(ask(), signal).then(
        (yes) => ({ type: 'approval.answered', decision: yes ? 'allow' : 'deny' }),
        () => ({ type: 'approval.failed' }),
      ),
    'mint-binding': () => now.adapter.mint(),
    async 'run-adapter'({ writable }) {
      running.show({ ...recordedCall(), state: 'running' });
      const ending = prepared && (await now.adapter.run(prepared.filled, writable, request));
      return {
        type: 'adapter.finished',
        outcome: ending ?? 'adapter-failed',
        inconclusive: now.adapter.inconclusive,
      };
    },
    'warn-of-effect'() {
      mayHaveHappened = true;
    },
    'mask-output': () => now.adapter.mask(),
    'write-audit'(effect) {
      audit({
        action: 'execute',
        ...recordedCall(),
        outcome: effect.outcome,
        digest: now.found.record.digest,
        audience,
        confirmed,
        may_have_happened: mayHaveHappened,
        unconfined: now.adapter.unconfined,
      });
    },
  }).finally(() => running.end());
  return {
    ok: outcome === 'ok',
    output: now.adapter.output,
    error: outcome === 'ok' ? null : explain(outcome),
  };
}
