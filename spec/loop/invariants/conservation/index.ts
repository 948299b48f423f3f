// Invariants that prompts, tools, arguments, results and answers reach their readers unchanged.

import { mayHoldBigInteger, parseExact, stringifyExact } from '../../../../schemas/load/exact-json.js';
import { Breach, type Invariant } from '../../../kit/invariant.js';
import type { RequestFact, SentRequest, SettingName, ValueFact } from './facts.js';
import { historyComparisonOf, type Loss } from './history.js';
import { isSameJson } from './same-json.js';
import { lostFromSchema } from './schema.js';
import { arrives, differenceFrom, excerpt, holds } from './text.js';

/** Says what is wrong, if anything. */
type Check<Fact> = (fact: Fact) => string | false | undefined;

/** Each fact holds all that is needed to judge it, so these invariants remember nothing. */
function always(name: string, requirement: string, check: Check<ValueFact>): Invariant<ValueFact> {
  return {
    name,
    requirement,
    initial: null,
    next(memory, fact) {
      const message = check(fact);
      return message ? new Breach(message) : memory;
    },
  };
}

const inRequests =
  (check: Check<RequestFact>): Check<ValueFact> =>
  (fact) => {
    const message = fact.kind === 'request' && check(fact);
    return message && `in ${fact.label}, ${message}`;
  };

const lossOf = (...kinds: Loss['of'][]): Check<ValueFact> =>
  inRequests(
    (fact) =>
      historyComparisonOf(fact).losses.find(({ of, isEarlier }) => !isEarlier && kinds.includes(of))?.message,
  );

/** A runtime may give the instructions in the user's role. */
const placesForInstructions = ({ instructions, history }: SentRequest): string[] => [
  instructions,
  ...history.flatMap((entry) => (entry.kind === 'user' ? entry.text : [])),
];

function instructionsLost({ instructions: padded, sent, previous, run }: RequestFact): string | undefined {
  const instructions = padded?.trim();
  if (!instructions) return undefined;
  if (!placesForInstructions(sent).some((text) => arrives(text, instructions)))
    return `the instructions are not whole: ${differenceFrom([sent.instructions], instructions)}`;
  const copiesIn = (request: SentRequest): number => request.instructions.split(instructions).length - 1;
  const isComparable = previous && (previous.run === run || previous.instructions === padded);
  return isComparable && copiesIn(sent) > Math.max(1, copiesIn(previous.sent))
    ? `the instructions are there ${copiesIn(sent)} times`
    : undefined;
}

function constraintLost({ tools, sent, schemaIsSubset }: RequestFact): string | undefined {
  const offered = new Map(sent.tools.map(({ name, schema }) => [name, schema]));
  for (const { name, input_schema } of schemaIsSubset ? [] : tools) {
    const lostOf = (demand: 'shape' | 'all') => lostFromSchema(input_schema, offered.get(name), demand);
    const lost = lostOf('all');
    if (lost && !lostOf('shape')) return `the schema of ${name} has lost ${lost}`;
  }
  return undefined;
}

function toolLost({ tools, sent, schemaIsSubset }: RequestFact): string | undefined {
  const offered = new Map(sent.tools.map((tool) => [tool.name, tool]));
  for (const { name, description, input_schema } of tools) {
    const tool = offered.get(name);
    if (!tool) return `the tool ${name} is not offered`;
    if (!arrives(tool.description, description.trim()))
      return `the description of ${name} is not whole: ${differenceFrom([tool.description], description.trim())}`;
    // On Gemini, a tool with no fields is declared without a schema.
    const schema = tool.schema ?? (schemaIsSubset ? { type: 'object' } : undefined);
    const lost = lostFromSchema(input_schema, schema, 'shape');
    if (lost) return `the schema of ${name} has lost ${lost}`;
  }
  return undefined;
}

/** A cap may be lowered to what is left of a budget. */
export const isKept = (name: string, given: unknown, sent: unknown): boolean =>
  name === 'output cap' ? Number(sent) <= Number(given) : sent === given;

function settingLost({ settings, sent }: RequestFact, names: Iterable<string>): string | undefined {
  for (const name of names as Iterable<SettingName>) {
    const [given, value] = [settings[name], sent.settings[name]];
    if (given === undefined || isKept(name, given, value)) continue;
    return name === 'key'
      ? "the key is not the host's"
      : `the ${name} is ${value ?? 'absent'}, and the host gave ${given}`;
  }
  return undefined;
}

function retryChanged({ isRetry, sent, previous }: RequestFact): string | undefined {
  if (!isRetry || !previous) return undefined;
  const partsOf = ({ settings, instructions, history, tools, forcedTool }: SentRequest) => ({
    ...settings,
    // A runtime may tell the model the time.
    instructions: instructions.replace(/\d+/g, '0'),
    history: history.map((entry) => ('id' in entry ? { ...entry, id: '' } : entry)),
    tools,
    'forced tool': forcedTool,
  });
  const before: Readonly<Record<string, unknown>> = partsOf(previous.sent);
  const changed = Object.entries(partsOf(sent)).filter(([name, part]) => !isSameJson(part, before[name]));
  return changed.length > 0
    ? `which is a retry, these differ: ${changed.map(([name]) => name).join(', ')}`
    : undefined;
}

function answerLost(fact: ValueFact): string | undefined {
  if (fact.kind !== 'answer') return undefined;
  const { items, output } = fact;
  const texts = items.flatMap(({ kind, text }) => (kind === 'assistant' ? text.trim() : []));
  const lost = texts.find((text) => !holds(output, text));
  if (lost) return `the answer is not whole: ${differenceFrom([output], lost)}`;
  const isLeaked = (text: string): boolean => output.includes(text) && !texts.join('').includes(text);
  const leaked = items.find(({ kind, text }) => kind === 'reasoning' && isLeaked(text.trim()));
  return leaked && `the answer holds the model's reasoning ${excerpt(leaked.text)}`;
}

const instructionsTrimmed: Check<RequestFact> = ({ instructions = '', sent }) => {
  const isIn = (text: string): boolean => placesForInstructions(sent).some((place) => arrives(place, text));
  return (
    instructions !== instructions.trim() &&
    !isIn(instructions) &&
    isIn(instructions.trim()) &&
    'the instructions were trimmed'
  );
};

function whiteSpaceLost(fact: ValueFact): ReturnType<Check<ValueFact>> {
  if (fact.kind !== 'answer') return lossOf('white space')(fact) || inRequests(instructionsTrimmed)(fact);
  const isTrimmed = (text: string): boolean =>
    text.trim() !== '' && !holds(fact.output, text) && holds(fact.output, text.trim());
  return (
    fact.items.some(({ kind, text }) => kind === 'assistant' && isTrimmed(text)) && 'the answer was trimmed'
  );
}

function approverMisled(fact: ValueFact): string | undefined {
  if (fact.kind !== 'call-shown' || fact.to !== 'approver') return undefined;
  const { name, written, risk: { shown, real } = {} } = fact;
  if (written === undefined)
    return `the approver was asked about ${name} with arguments that the model never sent: ${excerpt(stringifyExact(fact.arguments))}`;
  return shown && real && shown !== real
    ? `the approver was told that ${name} has ${shown} risk, and it has ${real}`
    : undefined;
}

const bigIntegersIn = (value: unknown): bigint[] =>
  typeof value === 'object' && value !== null
    ? Object.values(value).flatMap(bigIntegersIn)
    : typeof value === 'bigint'
      ? [value]
      : [];

/** A request's history was rounded when it was read, so the digits are looked for in its text. */
function roundedInRequest({ turns = [], sent }: RequestFact): string | undefined {
  const calls = turns.flatMap(({ items, optional }) =>
    optional ? [] : items.filter((each) => each.kind === 'call'),
  );
  const values = calls.map(({ written, result }) => [
    mayHoldBigInteger(written) && parseExact(written),
    result?.output,
  ]);
  const lost = bigIntegersIn(values).find((integer) => !sent.text.includes(String(integer)));
  return lost === undefined ? undefined : `the integer ${lost} has lost digits`;
}

function integerRounded(fact: ValueFact): ReturnType<Check<ValueFact>> {
  if (fact.kind !== 'call-shown') return inRequests(roundedInRequest)(fact);
  const shown = bigIntegersIn(fact.arguments);
  const lost = bigIntegersIn(fact.written).find((integer) => !shown.includes(integer));
  return lost !== undefined && `the model wrote ${lost}, and the ${fact.to} got it rounded`;
}

export const conservationInvariants: readonly Invariant<ValueFact>[] = [
  always('the prompt reaches the model', 'VALUE-1', lossOf('user')),
  always('the instructions reach the model', 'VALUE-1', inRequests(instructionsLost)),
  always('the tools reach the model', 'VALUE-2', inRequests(toolLost)),
  always(
    'a setting that is sent is always sent',
    'VALUE-3',
    inRequests((fact) => settingLost(fact, fact.honoured)),
  ),
  always("the model's turns stay in the conversation", 'VALUE-4', lossOf('assistant', 'call')),
  always("a tool's output reaches the model and stays", 'VALUE-5', lossOf('output')),
  always('the answer reaches the host', 'VALUE-6', answerLost),
  always('outer white space is kept', 'VALUE-7', whiteSpaceLost),
  always(
    'the key stays secret',
    'VALUE-8',
    (fact) =>
      fact.kind === 'written' && fact.text.includes(fact.key) && `the model's key is in ${fact.where}`,
  ),
  always('the approver sees the whole call', 'VALUE-9', approverMisled),
  always("a denial's reason is not changed", 'VALUE-10', lossOf('denial')),
  always("a tool's error reaches the model and stays", 'VALUE-11', lossOf('error')),
  always('a retry is the same request', 'VALUE-12', inRequests(retryChanged)),
  always(
    'earlier runs stay in the conversation',
    'VALUE-13',
    inRequests(
      (fact) =>
        historyComparisonOf(fact).losses.find(
          ({ of, isEarlier }) => isEarlier && !['reasoning', 'white space', 'error'].includes(of),
        )?.message,
    ),
  ),
  always('reasoning stays until the answer', 'VALUE-14', lossOf('reasoning')),
  always(
    'sampling settings are sent',
    'VALUE-15',
    inRequests((fact) => settingLost(fact, ['temperature', 'top_p', 'effort'])),
  ),
  always('integers keep every digit', 'VALUE-16', integerRounded),
  always("a schema's constraints reach the model", 'VALUE-20', inRequests(constraintLost)),
];
