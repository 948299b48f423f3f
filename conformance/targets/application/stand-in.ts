// Translates between a fixture's tools and the one tool of an application that stands in for them all.
import { randomUUID } from 'node:crypto';
import type { OwnTool, ToolDefinition, ToolResult } from '../../../schemas/generated/index.js';
import { fillData, fillText } from '../../chapters/kit/template.js';
import type { HistoryEntry, ModelRequest, Part, Reply } from '../../model/kit/exchange.js';
import { parseOr } from '../../model/kit/inspection.js';

type CallPart = Extract<Part, { kind: 'call' }>;

export interface ScriptedCall {
  readonly marker: string;
  readonly part: CallPart;
  /** How many of its runs have been reported. */
  runs: number;
  /** What the fixture's tool returned. */
  result?: ToolResult;
}

export class StandIn {
  /** The fixture's tools in the current run. */
  tools: readonly ToolDefinition[] = [];
  readonly #calls: ScriptedCall[] = [];

  constructor(private readonly own: OwnTool) {}

  /** Every call is rewritten, so that none can reach another tool of the application. */
  toApplication(reply: Reply): Reply {
    if (reply.kind !== 'answer' || this.tools.length === 0) return reply;
    return {
      ...reply,
      parts: reply.parts.map((part) => (part.kind === 'call' ? this.#rewritten(part) : part)),
    };
  }

  toFixture(request: ModelRequest): ModelRequest {
    const given = this.tools.map(({ name, description, input_schema }) => ({
      name,
      description,
      schema: input_schema,
    }));
    const tools =
      given.length > 0
        ? request.tools.flatMap(({ name }) => (name === this.own.name ? given : []))
        : request.tools;
    const open: { readonly id: string; readonly call: ScriptedCall }[] = [];
    const history = request.history.map((entry): HistoryEntry => {
      if (entry.kind === 'call') {
        const call = this.#calls.find(({ marker }) => JSON.stringify(entry.arguments)?.includes(marker));
        if (!call) return entry;
        open.push({ id: entry.id, call });
        const { name, arguments: text } = call.part;
        return { ...entry, name, arguments: parseOr(text, text) };
      }
      if (entry.kind !== 'result') return entry;
      const position = open.findIndex(({ id }) => id === entry.id);
      const paired = position < 0 ? [] : open.splice(position, 1).map(({ call }) => call);
      // A result that repeats a marker is that call's, even under another call's id.
      const source = [...paired, ...this.#calls].find(({ marker }) =>
        entry.text.includes(fillText(this.own.result, { marker })),
      );
      return source?.result ? { ...entry, text: String(source.result.output) } : entry;
    });
    return { ...request, tools, history };
  }

  /** The runs that `evidence` shows for the first time, in the order in which they appear there. */
  newRunsIn(evidence: string): ScriptedCall[] {
    const found = this.#calls.flatMap((call) => {
      const text = fillText(this.own.ran.text ?? '{{marker}}', { marker: call.marker });
      const places: number[] = [];
      for (let at = evidence.indexOf(text); at >= 0; at = evidence.indexOf(text, at + text.length))
        places.push(at);
      const unreported = places.slice(call.runs);
      call.runs += unreported.length;
      return unreported.map((at) => ({ at, call }));
    });
    return found.sort((one, other) => one.at - other.at).map(({ call }) => call);
  }

  /** The new call has the old one's flaw: a name that is not offered, or arguments that are cut or broken. */
  #rewritten(part: CallPart): CallPart {
    const marker = `m${randomUUID().slice(-12)}`;
    this.#calls.push({ marker, part, runs: 0 });
    const unclosed = JSON.stringify(fillData(this.own.arguments, { marker })).slice(0, -1);
    const isWhole = parseOr(part.arguments, undefined) !== undefined;
    const flawed = part.arguments.trimEnd().endsWith('}') ? ' "text": oops}' : '';
    // A scripted stream breaks halfway through the arguments. With the padding, the first half holds the whole marker,
    // so a trace is left if the application completes the call and runs it.
    const ending = isWhole ? `${' '.repeat(unclosed.length + 2)}}` : flawed;
    const isOffered = this.tools.some(({ name }) => name === part.name);
    return { ...part, name: isOffered ? this.own.name : `${this.own.name}s`, arguments: unclosed + ending };
  }
}
