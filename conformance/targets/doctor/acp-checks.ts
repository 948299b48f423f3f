// The doctor's further steps for an ACP agent: its mode, its roles, and the features that its manifest leaves unjudged.
import type { InitializeResult, Role, WireName } from '../../../schemas/generated/index.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { fieldsOf } from '../../model/kit/inspection.js';
import { type Diagnosis, type Step, TOOL_ROUND } from './checks.js';
import { type ProbeRecord, type ProbeTarget, probe } from './probe.js';

/** What a manifest needs for each feature, besides naming it under `supported`. */
const FEATURES: Readonly<Record<string, { readonly roles?: readonly Role[]; readonly condition: string }>> = {
  'portable.mcp': { condition: 'it takes MCP servers' },
  'portable.sessions': { condition: 'it can load a session' },
  'portable.steering': { condition: 'it takes a second prompt during a turn' },
  'portable.images': { condition: 'it takes images' },
  'portable.compaction': { condition: 'it compacts, and a setting gives it {{context_window}}' },
  'portable.files': { roles: ['read', 'edit', 'write'], condition: 'it has file tools' },
  'portable.commands': { roles: ['shell'], condition: 'it runs commands' },
  'portable.delegation': { roles: ['delegate'], condition: 'it has sub-agents' },
};

function checkRoles(
  { offered }: ProbeRecord,
  { roles = {}, supported }: InitializeResult,
): Diagnosis | undefined {
  for (const [role, { tool, arguments: given }] of Object.entries(roles)) {
    if (!offered.has(tool)) {
      const names = [...offered.keys()];
      const fix = suggest(tool, names) ?? `Use one of: ${names.join(', ')}.`;
      return { problem: `roles.${role} names "${tool}", which the model is not offered`, fix };
    }
    const { required } = fieldsOf(offered.get(tool));
    const missing = [required ?? []].flat().filter((name) => !Object.hasOwn(fieldsOf(given), String(name)));
    if (missing.length > 0)
      return {
        problem: `"${tool}" also requires ${missing.join(', ')}`,
        fix: `Give a value under roles.${role}.arguments.`,
      };
  }
  for (const id of supported) {
    const wanted = FEATURES[id]?.roles;
    if (wanted?.every((role) => !roles[role]))
      return {
        problem: `${id} is declared, and no role says which tool to call`,
        fix: `Add to "roles": ${wanted.join(', ')}.`,
      };
  }
  return undefined;
}

export function acpSteps(
  target: ProbeTarget,
  wire: WireName,
  declaration: InitializeResult,
  noTools?: string,
): Step[] {
  const { supported, unsupported = {} } = declaration;
  let round: Promise<ProbeRecord> | undefined;
  const seen = (): Promise<ProbeRecord> => {
    round ??= probe(target, { wire, turns: TOOL_ROUND, offersTool: true, needsApproval: true });
    return round;
  };
  const undecided = Object.entries(FEATURES).filter(
    ([id]) => !supported.includes(id) && !Object.hasOwn(unsupported, id),
  );
  return [
    {
      step: 'asks before it runs a tool',
      skip: supported.includes('approval.ask') ? noTools : 'approval.ask is not declared',
      check: async () =>
        (await seen()).wasAsked
          ? undefined
          : {
              problem: 'the client was not asked for permission',
              fix: 'Choose the mode that asks, with "mode" or a setting. If it has none, move approval.ask to "unsupported".',
            },
    },
    { step: 'offers the tools that "roles" names', check: async () => checkRoles(await seen(), declaration) },
    ...undecided.map(([id, { roles, condition }]) => ({
      step: `${id} is not judged`,
      skip: `if ${condition}, add it to "supported"${roles ? `, and ${roles.join(', ')} to "roles"` : ''}`,
      check: () => undefined,
    })),
  ];
}
