// The doctor's checks of a runtime that has started. They are about the wiring; `run` judges the behaviour.
import { isDeepStrictEqual } from 'node:util';
import type { InitializeResult, WireName } from '../../../schemas/generated/index.js';
import { brief } from '../../chapters/kit/expectation.js';
import { within } from '../../chapters/kit/within.js';
import { problemsWithDeclaration } from '../../engine/declaration.js';
import { WIRES } from '../../model/wires/index.js';
import {
  offeredName,
  PROMPT,
  type ProbeRecord,
  type ProbeTarget,
  probe,
  promptsIn,
  TOOL,
  TOOL_OUTPUT,
} from './probe.js';
import { HOW_TO_POINT_IT, observeAgent } from './unreached-model.js';

export interface Diagnosis {
  readonly problem: string;
  readonly fix: string;
}

export interface Step {
  readonly step: string;
  readonly skip?: string;
  check(): Diagnosis | undefined | Promise<Diagnosis | undefined>;
}

const ANSWER = 'Take a coat.';
const ARGUMENTS = { city: 'Oslo' };
export const TOOL_ROUND = [{ call: { [TOOL]: ARGUMENTS } }, { say: ANSWER }];

const diagnosis = (problem: string, fix: string): Diagnosis => ({ problem, fix });
const endingOf = ({ result }: ProbeRecord): string =>
  result ? `the run ended ${brief(result.stop, 600)}` : 'the run did not end';

export function checkDeclaration({ supported, unsupported = {} }: InitializeResult): Diagnosis | undefined {
  const [mistake] = problemsWithDeclaration({ supported, unsupported });
  if (mistake) return diagnosis(mistake.cause, mistake.remedy ?? 'Remove it.');
  const doubled = supported.find((id) => Object.hasOwn(unsupported, id));
  if (doubled) return diagnosis(`${doubled} is both supported and unsupported`, 'Keep it in one of the two.');
  const wires = WIRES.map((wire) => `wire.${wire}`);
  if (wires.some((id) => supported.includes(id))) return undefined;
  return diagnosis(
    'it declares no wire, so no case of the loop would run',
    `Add to "supported" one of: ${wires.join(', ')}.`,
  );
}

function checkRequests(seen: ProbeRecord): Diagnosis | undefined {
  const { requests, params } = seen;
  const { wire, api_key } = params.model;
  if (requests.length === 0)
    return diagnosis(
      `no request reached the model, and ${endingOf(seen)}`,
      "Point the agent at model.base_url ({{base_url}} in a manifest), which ends in /v1. A client that adds /v1 itself, as Anthropic's do, needs it cut off ({{root_url}} in a manifest). From a container, see --model-host.",
    );
  for (const request of requests) {
    if (request.wire !== wire)
      return diagnosis(
        `it was asked to speak ${wire}, and spoke ${request.wire}`,
        'Choose the client by model.wire, or declare only the wires that it speaks.',
      );
    const [violation] = request.violations;
    if (violation)
      return diagnosis(
        `the provider refuses a request: ${violation.message}`,
        `See the rule with: conformance explain ${violation.requirement}`,
      );
    if (request.credential?.secret !== api_key)
      return diagnosis(
        "a request did not carry the run's key",
        'Give the agent model.api_key ({{api_key}} in a manifest).',
      );
  }
  return undefined;
}

function checkEnding(seen: ProbeRecord, requests: number): Diagnosis | undefined {
  if (seen.requests.length > requests)
    return diagnosis(
      `it made ${seen.requests.length} requests, where ${requests} would do`,
      'If one is its own, such as for a title, switch that off, or give a text from it with --side-request (side_requests or request_classes in a manifest).',
    );
  if (!seen.result)
    return diagnosis(
      'the run did not end',
      'Answer "run" when the agent is done. If it is only slow, raise --timeout.',
    );
  if (seen.result.stop.kind === 'completed') return undefined;
  return diagnosis(
    endingOf(seen),
    'Answer with stop {kind: "completed"} when the model has given its final text.',
  );
}

export async function checkAnswer(
  target: ProbeTarget,
  wire: WireName,
  showsOutput: boolean,
): Promise<Diagnosis | undefined> {
  const seen = await probe(target, { wire, turns: [{ say: ANSWER }] });
  if (target.overAcp && seen.requests.length === 0)
    return diagnosis(
      [`no request reached the model, and ${endingOf(seen)}`, ...(await observeAgent(target, wire))].join(
        '\n',
      ),
      `${HOW_TO_POINT_IT} Variables go under "env", and files of its home under "files".`,
    );
  const found = checkRequests(seen) ?? checkEnding(seen, 1);
  if (found) return found;
  const prompts = seen.requests.slice(0, 1).flatMap(promptsIn);
  if (!prompts.some((text) => text.includes(PROMPT)))
    return diagnosis('the prompt did not reach the model', 'Give the agent "input" as the user\'s message.');
  const own = prompts.find((text) => !text.includes(PROMPT));
  if (own !== undefined)
    return diagnosis(
      `it adds a user message of its own: ${brief(own, 80)}`,
      'Say how that message starts with --own-prompt (own_prompts in a manifest).',
    );
  const { output = '' } = seen.result ?? {};
  if (!showsOutput || (target.overAcp ? String(output).includes(ANSWER) : output === ANSWER))
    return undefined;
  return diagnosis(
    `the model said "${ANSWER}", and the output is ${brief(seen.result?.output, 200)}`,
    'Put the final text, and nothing else, in "output". In a manifest, set "answer", or "output: none".',
  );
}

export async function checkTool(target: ProbeTarget, wire: WireName): Promise<Diagnosis | undefined> {
  const seen = await probe(target, { wire, turns: TOOL_ROUND, offersTool: true });
  const [first, second] = seen.requests;
  if (first?.violations.length === 0 && !first.tools.some(({ name }) => name === TOOL)) {
    const renamed = offeredName(seen);
    if (!renamed)
      return diagnosis(
        `the model was not offered the tool "${TOOL}"`,
        target.overAcp
          ? 'Try the other of stdio and http first in mcp_transports. If it defers tools or starts servers late, switch that off. If it takes servers only from a file, put {{mcp_servers}} there. If it takes none, make mcp_transports an empty list.'
          : 'Give the agent each of "tools". In a manifest, register {{mcp_url}} or {{mcp_script}} as an MCP server, or name an own_tool.',
      );
    const prefix = renamed.slice(0, -TOOL.length);
    return diagnosis(
      `the tool "${TOOL}" was offered as "${renamed}"`,
      prefix ? `Give --tool-prefix ${prefix} (tool_prefix in a manifest).` : 'Give no tool prefix.',
    );
  }
  const refused = checkRequests(seen);
  if (refused) return refused;
  const [call] = seen.calls;
  if (!call)
    return diagnosis(
      `the model called the tool, the call never reached the runner, and ${endingOf(seen)}`,
      'Make the body of each tool send "tool/call". An agent that asks before it runs a tool must be told not to.',
    );
  if (call.name !== TOOL || !isDeepStrictEqual(call.arguments, ARGUMENTS))
    return diagnosis(
      `"tool/call" named ${call.name} with ${brief(call.arguments, 200)}`,
      `Send the name from "tools", and the arguments as parsed JSON: ${TOOL} with ${JSON.stringify(ARGUMENTS)}.`,
    );
  if (!second?.history.some((entry) => entry.kind === 'result' && entry.text.includes(TOOL_OUTPUT)))
    return diagnosis(
      `the tool's output did not reach the model, and ${endingOf(seen)}`,
      'Keep reading stdin during a run, and return the "output" of the answer to "tool/call" from the tool.',
    );
  return checkEnding(seen, 2);
}

export async function checkFailure(target: ProbeTarget, wire: WireName): Promise<Diagnosis | undefined> {
  const seen = await probe(target, { wire, turns: [{ status: 400 }] });
  if (seen.result?.stop.kind === 'failed') return undefined;
  return diagnosis(
    `the provider answered HTTP 400, and ${endingOf(seen)}`,
    'Catch what the agent throws, and answer with stop {kind: "failed"}. In a manifest, add a rule to "stops".',
  );
}

/** Sends `method` while the runtime waits for a tool, as the runner does in a case. */
export async function checkRequestDuringTool(
  target: ProbeTarget,
  wire: WireName,
  method: 'ping' | 'cancel',
): Promise<Diagnosis | undefined> {
  let wasAnswered = false;
  const seen = await probe(target, {
    wire,
    turns: TOOL_ROUND,
    offersTool: true,
    async duringTool(run_id) {
      const answer = target.runtime.request(method, method === 'cancel' ? { run_id } : {});
      wasAnswered =
        (await within(
          target.timeoutMs / 2,
          answer.catch(() => true),
        )) !== undefined;
    },
  });
  if (!wasAnswered)
    return diagnosis(
      `"${method}" got no answer while a tool was running`,
      'Keep reading stdin during a run, and answer every request that has an id, if only with an error.',
    );
  if (method === 'ping' || seen.result?.stop.kind === 'cancelled') return undefined;
  return diagnosis(
    `after "cancel", ${endingOf(seen)}`,
    'Abort the agent on "cancel", and answer the run with stop {kind: "cancelled"}. Or do not declare loop.cancellation.',
  );
}
