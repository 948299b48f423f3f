// Runs one command of a pack: the effects of the `invocation` chart.

import { resolve } from 'node:path';
import { setImmediate as nextTurn } from 'node:timers/promises';
import type { PackCode, PackFault, PackRunningCall } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { stringifyExact } from '../../schemas/load/exact-json.js';
import { nestsTooDeep, prepareCall } from '../../schemas/packs/input.js';
import { parseJson } from '../../schemas/packs/json.js';
import { commandOf } from '../../schemas/packs/pack.js';
import type { InvocationEffects, InvocationFacts } from '../../spec/packs/signals.js';
import { untilAborted } from '../support/until-aborted.js';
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
  readonly checked: AccessCheck;
  readonly command: ReturnType<typeof commandOf>;
  readonly adapter: AdapterRun;
}

async function resolveCall(settings: Settings, request: Request): Promise<Resolved> {
  const checked = await checkAccess(settings, request.pack, request.principal);
  const command = commandOf(checked.pack, request.command);
  const adapter = new AdapterRun(settings, checked, command ?? {});
  return { checked, command, adapter };
}

function destinationsOf(
  { pack }: AccessCheck,
  workspace = '.',
): Pick<PackConfirmation, 'workspace' | 'hosts'> {
  const { base_url, hosts = [] } = pack?.surface.adapter ?? {};
  if (!base_url) return { workspace: resolve(workspace), hosts };
  const issuers = Object.values(pack?.surface.binding.credentials ?? {}).flatMap(
    ({ oauth }) => oauth?.token_url ?? [],
  );
  return { hosts: [...new Set([base_url, ...issuers].map((url) => new URL(url).host))] };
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
  let current = await resolveCall(settings, request);
  const authorisedDigest = current.checked.record.digest;
  // Prepared once, so that what is confirmed is what runs.
  let prepared: ReturnType<typeof prepareCall> | undefined;
  let inputError: InputError | undefined;
  try {
    prepared = prepareCall(current.command ?? {}, input);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    inputError = error;
  }
  let confirmed: boolean | undefined;
  let mayHaveHappened: true | undefined;
  const running = new RunningCall(settings.home);

  function currentFacts(): InvocationFacts {
    const { checked, command } = current;
    const {
      access = 'write',
      land = 'private',
      confirm: needsConfirmation = true,
      destructive = false,
    } = command ?? {};
    return {
      ...checked.readiness,
      intact: checked.readiness.intact && checked.record.digest === authorisedDigest,
      granted: checked.heldGrants.includes(access),
      known: command !== undefined,
      valid: prepared !== undefined,
      access,
      land,
      confirm: needsConfirmation,
      destructive,
    };
  }

  function recordedCall(): Omit<PackRunningCall, 'version' | 'at' | 'state'> {
    const { mask } = current.checked;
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
    const { description = '', access = 'write', destructive } = current.command ?? {};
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
    return (await confirm?.({ ...question, ...destinationsOf(current.checked, request.workspace) })) === true;
  }

  function explain(code: PackCode): PackFault {
    const { checked, command, adapter } = current;
    if (mayHaveHappened) {
      const message = `${adapter.errorMessage}. It may have happened`;
      return {
        code,
        message,
        remedy: 'Check whether it did before you run it again.',
        may_have_happened: true,
      };
    }
    if (adapter.errorMessage) return { code, message: adapter.errorMessage };
    const names = Object.keys(checked.pack?.surface.commands ?? {});
    const { diagnostics = [] } = code === 'invalid-input' && inputError ? inputError : {};
    const remedy = diagnostics[0]?.remedy;
    const fault = diagnostics.length
      ? { code, message: diagnostics.map(({ cause }) => cause).join('; '), ...(remedy && { remedy }) }
      : faultOf(code, { ...checked.requestDetails, name, names, invoker, grant: command?.access });
    return checked.mask.value(fault) as PackFault;
  }

  const context = { audience, has_approver: confirm !== undefined };
  const { outcome } = await interpret<InvocationEffects>(settings, 'invocation', context, {
    async resolve() {
      // Yields first, so that an altered chart which asks in a loop cannot block the process.
      if (confirmed !== undefined) current = await nextTurn().then(() => resolveCall(settings, request));
      return { type: 'resolved', ...currentFacts() };
    },
    'announce-approval'({ approved }) {
      confirmed = approved ?? undefined;
    },
    'ask-approver': () =>
      untilAborted(ask, signal).then(
        (yes) => ({ type: 'approval.answered', decision: yes ? 'allow' : 'deny' }),
        () => ({ type: 'approval.failed' }),
      ),
    'mint-binding': () => current.adapter.loadCredentials(),
    async 'run-adapter'({ writable }) {
      running.show({ ...recordedCall(), state: 'running' });
      const ending = prepared && (await current.adapter.run(prepared.filled, writable, request));
      return {
        type: 'adapter.finished',
        outcome: ending ?? 'adapter-failed',
        inconclusive: current.adapter.inconclusive,
      };
    },
    'warn-of-effect'() {
      mayHaveHappened = true;
    },
    'mask-output': () => current.adapter.mask(),
    'write-audit'(effect) {
      audit({
        action: 'execute',
        ...recordedCall(),
        outcome: effect.outcome,
        digest: current.checked.record.digest,
        audience,
        confirmed,
        may_have_happened: mayHaveHappened,
        unconfined: current.adapter.unconfined,
      });
    },
  }).finally(() => running.end());
  return {
    ok: outcome === 'ok',
    output: current.adapter.output,
    error: outcome === 'ok' ? null : explain(outcome),
  };
}
