// The tools that the model is offered, and which tool a call really means.

import type { Risk, ToolDefinition } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { parseExact, stringifyExact } from '../../../schemas/load/exact-json.js';
import { parseArguments } from '../../history/arguments.js';
import type { RunSetup } from './run-setup.js';

export { parseArguments };

export const ANSWER_TOOL = 'answer';
export const DELEGATE_TOOL = 'delegate';
export const SKILL_TOOL = 'skill';
export const RECALL_TOOL = 'recall';
export const SEARCH_VERB = 'tool_search';
export const DESCRIBE_VERB = 'tool_describe';
const INVOKE_VERB = 'tool_invoke';

export type OfferedTool = Omit<ToolDefinition, 'risk'> & { readonly risk: Risk | null };

export function firstOfEachName<Entry extends { readonly name: string }>(
  entries: readonly Entry[] = [],
): Entry[] {
  const seen = new Set<string>();
  return entries.filter(({ name }) => !seen.has(name) && seen.add(name));
}

const text = (description: string): object => ({ type: 'string', description });
const nameAmong = (entries: RunSetup['skills']): object => ({
  type: 'string',
  enum: firstOfEachName(entries).map(({ name }) => name),
});

function own(name: string, description: string, properties: object, required: string[] = []): OfferedTool {
  const input_schema = { type: 'object', properties, required, additionalProperties: false };
  return { name, description, input_schema, risk: null, mutates: false };
}

/** With `surface: 'verbs'`, the model is offered these three instead of the host's tools, which are "behind the verbs". */
const VERBS: readonly OfferedTool[] = [
  own(SEARCH_VERB, 'Lists the tools that you can invoke. With no arguments it lists all of them.', {
    query: text('Words that the name or description must hold.'),
    effect: {
      type: 'string',
      enum: ['read', 'write'],
      description: 'Only tools that change nothing, or only the others.',
    },
  }),
  own(
    DESCRIBE_VERB,
    "Gives a tool's description and the schema of its arguments.",
    { name: text('The tool.') },
    ['name'],
  ),
  own(
    INVOKE_VERB,
    'Calls a tool.',
    {
      name: text('The tool.'),
      arguments: { type: 'object', additionalProperties: true, description: 'As its schema says.' },
    },
    ['name'],
  ),
];

function delegateTool(agents: RunSetup['agents'] = []): OfferedTool {
  const description = [
    'Hands a task to a helper, and gives back its report. The helper sees nothing of this conversation, and spends from your budget.',
    ...firstOfEachName(agents).map((agent) => `Agent ${agent.name}: ${agent.description}`),
  ].join('\n');
  const task = { ...text('All that the helper needs to know, and what it is to report.'), pattern: '\\S' };
  return own(DELEGATE_TOOL, description, { task, ...(agents.length > 0 && { agent: nameAmong(agents) }) }, [
    'task',
  ]);
}

/** The tools that the loop itself answers. An empty set of skills or memories brings none. */
function loopTools({ output_schema, delegate, agents, skills, memories }: RunSetup): OfferedTool[] {
  const answer = own(
    ANSWER_TOOL,
    'Gives the final answer and ends the run. Call it alone, when the work is done.',
    {},
  );
  return [
    ...(output_schema ? [{ ...answer, input_schema: output_schema }] : []),
    ...(delegate ? [delegateTool(agents)] : []),
    ...(skills?.length
      ? [own(SKILL_TOOL, 'Loads the instructions of a skill.', { name: nameAmong(skills) }, ['name'])]
      : []),
    ...(memories?.length
      ? [own(RECALL_TOOL, 'Reads a memory in full.', { id: text('Its id.') }, ['id'])]
      : []),
  ];
}

interface Offer {
  /** What a request lists: the host's tools or the verbs, then the loop's own. */
  readonly offered: readonly OfferedTool[];
  /** All that a call can mean, which includes the tools behind the verbs. */
  readonly callable: readonly OfferedTool[];
}

const offers = new WeakMap<RunSetup, Offer>();

/** SKILL-4, MEMORY-3, VERB-1, AGENT-1: the tools of a run. */
export function offerOf(setup: RunSetup): Offer {
  const known = offers.get(setup);
  if (known) return known;
  const { tools = [], surface } = setup;
  const owned = [...(surface === 'verbs' ? VERBS : []), ...loopTools(setup)];
  const callable = [...tools, ...owned];
  const offer = { offered: surface === 'verbs' ? owned : callable, callable };
  offers.set(setup, offer);
  return offer;
}

export interface WrittenCall {
  readonly name: string;
  readonly arguments: string;
}

export interface Target extends WrittenCall {
  /** Absent if the run has no such tool. */
  readonly tool: OfferedTool | undefined;
  /** The model named a tool that is behind the verbs. */
  readonly routed: boolean;
}

const innerArguments = (invoke: WrittenCall): string =>
  stringifyExact((parseExact(invoke.arguments) as { arguments?: object }).arguments ?? {});

/** VERB-3, VERB-4: a well-formed `tool_invoke` means the host's tool that it names. Any other call means itself. */
export function targetOf(setup: RunSetup, call: WrittenCall): Target {
  const named = (tools: readonly OfferedTool[] = [], wanted: string): OfferedTool | undefined =>
    tools.find(({ name }) => name === wanted);
  const hasVerbs = setup.surface === 'verbs';
  if (hasVerbs && call.name === INVOKE_VERB) {
    const { name, arguments: inner = {}, ...others } = parseArguments(call.arguments) ?? {};
    if (typeof name === 'string' && isRecord(inner) && Object.keys(others).length === 0)
      return { name, arguments: innerArguments(call), tool: named(setup.tools, name), routed: false };
  }
  const { name } = call;
  const routed = hasVerbs && named(setup.tools, name) !== undefined;
  return { name, arguments: call.arguments, tool: named(offerOf(setup).callable, name), routed };
}

export function answerCallOf(setup: RunSetup, calls: readonly { readonly name: string }[]): number | null {
  const index = setup.output_schema ? calls.findIndex(({ name }) => name === ANSWER_TOOL) : -1;
  return index < 0 ? null : index;
}
