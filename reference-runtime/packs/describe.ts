import type { PackCode } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { inputSchemaOf } from '../../schemas/packs/input.js';
import { commandOf, settingValuesOf, triggerOf } from '../../schemas/packs/pack.js';
import type { AccessCheck } from './access-check.js';
import { faultOf } from './fault.js';
import type { PackInfo } from './options.js';

/** A damaged inbox fails every poll, and leaves the pack's commands usable. */
function pollFailures({
  storage,
  heldGrants,
  requestDetails,
  pack,
}: AccessCheck): (trigger: string) => string | undefined {
  const polls = Object.keys(pack?.surface.triggers ?? {}).some((name) => triggerOf(pack, name)?.poll);
  try {
    const triggers =
      polls && heldGrants.includes('sense') ? storage.inbox(requestDetails.principal).triggers : [];
    return (trigger) => triggers.find(({ name }) => name === trigger)?.last_failure;
  } catch (error) {
    if (error instanceof InputError) return () => error.message;
    throw error;
  }
}

export function describePack(checked: AccessCheck, reason: PackCode | null): PackInfo {
  const { record, pack, heldGrants, secrets, requestDetails } = checked;
  const surface = pack?.surface;
  const marksDestructive = Object.values(pack?.policy.commands ?? {}).some((rule) => 'destructive' in rule);
  const commands = Object.keys(surface?.commands ?? {}).flatMap((name) => {
    const command = commandOf(pack, name);
    if (!command) return [];
    const { description, access, land, confirm, destructive = false } = command;
    return {
      name,
      description,
      input: inputSchemaOf(command),
      access,
      land,
      confirm: confirm || destructive,
      ...(marksDestructive && { destructive }),
      granted: heldGrants.includes(access),
    };
  });
  const failureOf = pollFailures(checked);
  const triggers = Object.keys(surface?.triggers ?? {}).flatMap((name) => {
    const trigger = triggerOf(pack, name);
    if (!trigger) return [];
    const { description, land, poll } = trigger;
    const source = poll ? ('poll' as const) : ('webhook' as const);
    const failure = poll && failureOf(name);
    const path = `/v1/webhooks/${requestDetails.principal}/${requestDetails.id}/${name}`;
    return { name, description, source, land, ...(failure && { failure }), ...(!poll && { path }) };
  });
  const grant = commands.map(({ access }) => access).sort()[0] ?? 'sense';
  return {
    id: requestDetails.id,
    version: surface?.version,
    class: surface?.class,
    description: surface?.description,
    skill: pack?.skill.description,
    digest: record.digest ?? '',
    available: reason === null,
    ...(reason && { reason: faultOf(reason, { ...requestDetails, grant }) }),
    grants: heldGrants,
    hosts: surface?.adapter?.hosts ?? [],
    ...(surface?.settings && { settings: settingValuesOf(surface) }),
    commands,
    triggers,
    credentials: Object.entries(surface?.binding.credentials ?? {}).map(([name, { description }]) => ({
      name,
      description,
      bound: secrets.has(name),
    })),
  };
}

export function describeDamaged(id: string, { diagnostics: [diagnostic] }: InputError): PackInfo {
  const reason = {
    code: 'changed',
    message: `${diagnostic?.file}: ${diagnostic?.cause}`,
    remedy: diagnostic?.remedy,
  } as const;
  return {
    id,
    digest: '',
    available: false,
    reason,
    grants: [],
    hosts: [],
    commands: [],
    triggers: [],
    credentials: [],
  };
}
