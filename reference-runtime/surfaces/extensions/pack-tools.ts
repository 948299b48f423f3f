// The agent invoker: packs as a run's tools, skills and instruction.

import type { WithheldNotice } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { mayHoldBigInteger, stringifyExact } from '../../../schemas/load/exact-json.js';
import { parseJson } from '../../../schemas/packs/json.js';
import { OWNER } from '../../../schemas/packs/pack.js';
import type { Contribution, ExtensionContext } from '../../agent/extension.js';
import type { Tool, ToolContext } from '../../loop/options.js';
import { faultOf, formatFault, PackError } from '../../packs/fault.js';
import { CallerAnswers } from '../../packs/hosts/caller-answers.js';
import { chosenPacks, introduction, type Offer, offersOf, outcomeText } from '../../packs/hosts/offers.js';
import type { PackInfo, PackInvocation } from '../../packs/options.js';
import { PackStore } from '../../packs/pack-store.js';
import { leftOut, questionText } from '../../packs/wording.js';
import { publishedName } from '../../tools/mcp/published-name.js';
import { hasTerminal } from '../terminal/keyboard.js';
import type { PackFlags } from './packs.js';

function withheldOf({ id, reason, commands }: PackInfo): WithheldNotice[] {
  if (reason) return [{ tool: id, reason: formatFault(reason) }];
  return commands
    .filter(({ granted }) => !granted)
    .map(({ name, access }) => {
      const fault = faultOf('no-grant', { id, principal: OWNER, grant: access });
      return { tool: publishedName(id, name), reason: formatFault(fault) };
    });
}

export async function packContribution(context: ExtensionContext, flags: PackFlags): Promise<Contribution> {
  const { workspace, approver, warn } = context;
  const store = new PackStore({ unconfined: flags.unconfined });
  const packs = await chosenPacks(store, flags.pack ?? [], {}).catch((error) => {
    throw error instanceof PackError ? new InputError({ ...error.fault, cause: error.fault.message }) : error;
  });
  const available = packs.filter((pack) => pack.available);
  const isUnattended = !flags.yes && flags.approve === 'auto' && !hasTerminal();
  const offers = offersOf(store, available, { workspace });
  const caller = flags.approve === 'caller' ? new CallerAnswers(offers) : undefined;

  function confirmerOf(
    name: string,
    given: Record<string, unknown>,
    { call_id, signal, arguments_json = '' }: ToolContext,
  ): PackInvocation['confirm'] {
    if (caller) return () => caller.takeYes(call_id);
    if (!approver || isUnattended) return undefined;
    return async (question) => {
      // A bridge knows the call by the model's own arguments. The preview has them as they will be used.
      const preview = async (): Promise<string> =>
        question.destructive ? questionText(question) : stringifyExact(question.input, 2);
      const exact = mayHoldBigInteger(arguments_json) && { arguments_json };
      const { decision } = await approver(
        { call_id, name, arguments: given, ...exact, risk: 'high', preview },
        signal,
      );
      return decision === 'allow';
    };
  }

  /** The invocation asks for its own confirmation whatever the ceiling, so the loop must not ask as well. */
  function riskOf({ command }: Offer): Tool['risk'] {
    if (command?.confirm) return caller ? 'high' : 'low';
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
      confirms_itself: offer.command?.confirm,
      async run(input, call) {
        const outcome = await offer.call(
          call.arguments_json?.trim() ? (parseJson(call.arguments_json) as typeof input) : input,
          {
            confirm: confirmerOf(name, input, call),
            signal: call.signal,
          },
        );
        return { output: outcomeText(outcome), failed: !outcome.ok };
      },
    };
  }

  for (const warning of leftOut(packs)) warn('pack-unavailable', warning);
  return {
    tools: offers.map(toolOf),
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
    onEvent: (event) => caller?.onEvent(event),
    afterRun: () => caller?.recorded(),
  };
}
