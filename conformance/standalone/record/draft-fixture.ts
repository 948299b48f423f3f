// Gathers recorded requests and replies into the runs of a loop fixture.
import type {
  LaterRun,
  LoopFixture,
  ScriptedTool,
  ScriptedTurn,
  WireName,
} from '../../../schemas/generated/index.js';
import { isObject } from '../../model/kit/inspection.js';
import type { Prompt } from '../../model/kit/provider-wire.js';

const LEGAL_TOOL_NAME = /^[\w-]{1,64}$/;

interface Run {
  readonly prompt?: string;
  readonly fresh: boolean;
  readonly model: ScriptedTurn[];
}

const toolsCalledIn = ({ call = [] }: ScriptedTurn): string[] => [call].flat().flatMap(Object.keys);

function laterRunOf({ prompt, fresh, model }: Run): LaterRun {
  const last = model.at(-1);
  const isAnswered = last?.say !== undefined && !(last.call || last.finish || last.breaks);
  const then = { requests: model.length, ...(isAnswered && { stop: 'completed' }) };
  return { prompt, ...(fresh && { fresh }), model, then };
}

export class DraftFixture {
  readonly #wires = new Set<WireName>();
  readonly #runs: Run[] = [];
  /** Only those that were called, since an agent offers dozens. */
  readonly #tools = new Map<string, ScriptedTool>();
  #prompts: readonly string[] = [];
  #instructions = '';
  /** The names of the last reply's calls, for a request that carries only their results. */
  #lastCalled: readonly string[] = [];

  add(wire: WireName, { instructions, history, tools }: Prompt, turn: ScriptedTurn): void {
    this.#wires.add(wire);
    const prompts = history.flatMap((entry) => (entry.kind === 'user' ? entry.text : []));
    const isNewPrompt =
      prompts.length > 0 &&
      (prompts.length !== this.#prompts.length || prompts.at(-1) !== this.#prompts.at(-1));
    if (this.#runs.length === 0) this.#instructions = instructions;
    if (isNewPrompt || this.#runs.length === 0) {
      const fresh = this.#runs.length > 0 && prompts[0] !== this.#prompts[0];
      this.#runs.push({ prompt: prompts.at(-1), fresh, model: [] });
      this.#prompts = prompts;
    }
    this.#runs.at(-1)?.model.push(turn);
    this.#noteResults(history);
    this.#lastCalled = toolsCalledIn(turn);
    for (const { name, description, schema } of tools) {
      if (this.#lastCalled.includes(name) && LEGAL_TOOL_NAME.test(name) && !this.#tools.has(name))
        this.#tools.set(name, { ...(description && { description }), ...(isObject(schema) && { schema }) });
    }
  }

  /** Absent until a reply has been recorded. */
  fixture(): LoopFixture | undefined {
    const [first, ...next] = this.#runs.map(laterRunOf);
    if (!first) return undefined;
    return {
      id: 'recorded/draft',
      title: 'A recorded conversation is played to its end',
      capability: 'core',
      requirements: ['LOOP-7'],
      wires: [...this.#wires],
      given: {
        ...(this.#instructions && { instructions: this.#instructions }),
        tools: Object.fromEntries(this.#tools),
      },
      ...first,
      ...(next.length > 0 && { next }),
    };
  }

  /** A fixture's tool has one answer, so it gets the first that was seen. */
  #noteResults(history: Prompt['history']): void {
    const names = new Map(
      history.flatMap((entry) => (entry.kind === 'call' ? [[entry.id, entry.name]] : [])),
    );
    history
      .filter((entry) => entry.kind === 'result')
      .forEach(({ id, text, flagged }, index) => {
        const tool = this.#tools.get(names.get(id) ?? this.#lastCalled[index] ?? '');
        if (tool && !('returns' in tool || 'fails' in tool)) tool[flagged ? 'fails' : 'returns'] = text;
      });
  }
}
