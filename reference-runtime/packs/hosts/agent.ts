// The agent invoker: packs as a run's tools, skills and instruction.
import { formatDiagnostic, InputError } from '../../../schemas/diagnostic.js';
import type { WithheldNotice } from '../../../schemas/generated/index.js';
import type { Contribution, ExtensionContext } from '../../agent/extension.js';
import { hasTerminal } from '../../cli/terminal/keyboard.js';
import type { Tool, ToolContext } from '../../loop/options.js';
import { publishedName } from '../../mcp/published-name.js';
import { faultOf, PackError } from '../fault.js';
import type { PackInfo, PackInvocation } from '../options.js';
import { PackStore } from '../pack-store.js';
import { chosenPacks, introduction, type Offer, offersOf, outcomeText } from './offers.js';
import type { PackFlags } from './run-extension.js';

function withheldOf({ id, reason, commands }: PackInfo): WithheldNotice[] {
  if (reason) return [{ tool: id, reason: formatDiagnostic({ ...reason, cause: reason.message }) }];
  return commands
    .filter(({ granted }) => !granted)
    .map(({ name, access }) => {
      const fault = faultOf('no-grant', { id, principal: 'owner', grant: access });
      return { tool: publishedName(id, name), reason: formatDiagnostic({ ...fault, cause: fault.message }) };
    });
}

export async function equipWithPacks(context: ExtensionContext, flags: PackFlags): Promise<Contribution> {
  const { workspace, approver, warn } = context;
  const store = new PackStore({ unconfined: flags.unconfined });
  const packs = await chosenPacks(store, flags.pack ?? [], {}).catch((error) => {
    throw error instanceof PackError ? new InputError({ ...error.fault, cause: error.fault.message }) : error;
  });
  const available = packs.filter((pack) => pack.available);
  const isUnattended = !flags.yes && flags.approve === 'auto' && !hasTerminal();
  // A calling program answers only the loop's own `approval-required` event.
  const loopAsks = flags.approve === 'caller';
  const approvedCalls = new Set<string>();

  function confirmerOf(
    name: string,
    given: Record<string, unknown>,
    { call_id, signal }: ToolContext,
  ): PackInvocation['confirm'] {
    if (loopAsks) return () => approvedCalls.delete(call_id);
    if (!approver || isUnattended) return undefined;
    return async ({ input }) => {
      // A bridge knows the call by the model's own arguments. The preview has them as they will be used.
      const preview = async (): Promise<string> => JSON.stringify(input, null, 2);
      const { decision } = await approver({ call_id, name, arguments: given, risk: 'high', preview }, signal);
      return decision === 'allow';
    };
  }

  /** The invocation asks for its own confirmation whatever the ceiling, so the loop must not ask as well. */
  function riskOf({ command }: Offer): Tool['risk'] {
    if (command?.confirm) return loopAsks ? 'high' : 'low';
    return command?.access === 'write' ? 'medium' : 'low';
  }

  function toolOf(offer: Offer): Tool {
    const { name, description, input_schema, mutates } = offer;
    return {
      name,
      description,
      input_schema,
      mutates,
      risk: riskOf(offer),
      async run(input, call) {
        const outcome = await offer.call(input, {
          confirm: confirmerOf(name, input, call),
          signal: call.signal,
        });
        return { output: outcomeText(outcome), failed: !outcome.ok };
      },
    };
  }

  for (const { id, reason } of packs) {
    if (reason)
      warn('pack-unavailable', `${id} is left out: ${reason.message}. ${reason.remedy ?? ''}`.trim());
  }
  return {
    tools: offersOf(store, available, { workspace }).map(toolOf),
    withheld: packs.flatMap(withheldOf),
    instructions: available.length > 0 ? introduction(available) : undefined,
    skills: await Promise.all(
      available.map(async ({ id, skill = '' }) => ({
        name: `pack-${id}`,
        description: skill,
        body: await store.skill(id),
      })),
    ),
    announce: { packs: available.map(({ id, version, digest }) => ({ id, version, digest })) },
    onEvent(outer) {
      let event = outer;
      while (event.kind === 'delegated') event = event.event;
      if (event.kind === 'approval-resolved' && event.approved) approvedCalls.add(event.call_id);
      if (event.kind === 'tool-completed') approvedCalls.delete(event.call_id);
    },
  };
}
