// Follows a path through the loop's charts. What the environment did becomes the script, and the effects the expectations.
import type {
  Cancellation,
  Given,
  LaterRun,
  LoopFixture,
  ScriptedApproval,
  ScriptedHook,
  ScriptedTurn,
} from '../../../schemas/generated/index.js';
import type { LoopTraceEntry } from '../../../spec/loop/environments/memory.js';
import { MIN_FOLDABLE_BYTES } from '../../../spec/loop/functions/limits.js';
import { ANSWER_TOOL, type LoopSettings } from '../../../spec/loop/setup.js';
import type { CallFacts, ExternalEvent, LoopEffect } from '../../../spec/loop/signals.js';
import { callOf, delegationOf, failureOf, givenOf, replyOf, toolOf } from './loop-fixture-parts.js';

/** The effects whose reply the runner can hold back while it cancels. */
export const HELD_DURING: Partial<Record<LoopEffect['type'], Cancellation['during']>> = {
  'request-model': 'model',
  'run-tool': 'tool',
  'ask-approver': 'approval',
  'call-hook': 'hook',
};

/** Each call has a tool of its own, so that the script can say what becomes of it. */
interface DraftCall {
  readonly name: string;
  readonly turn: ScriptedTurn;
  facts?: CallFacts;
  approval?: ScriptedApproval;
  inScope?: boolean;
  hasChild?: boolean;
  fails?: boolean;
  failed?: boolean;
}

const isHosted = ({ name, facts }: DraftCall): boolean => name !== ANSWER_TOOL && !facts?.scoped;
const toolNameOf = ({ name, facts }: DraftCall): string => (facts?.scoped ? 'file_write' : name);

export class LoopDraft {
  pauses = false;
  #settings: LoopSettings | undefined;
  readonly #first: LaterRun = { model: [], then: {} };
  readonly #later: LaterRun[] = [];
  readonly #calls: DraftCall[] = [];
  readonly #hooks = new Map<string, ScriptedHook>();
  /** The calls of the newest reply. */
  #open: DraftCall[] = [];
  /** What the current run has asked of the runner. */
  #asked: LoopEffect[] = [];
  #names = new Map<LoopEffect, string>();

  get #run(): LaterRun {
    return this.#later.at(-1) ?? this.#first;
  }

  add(traceEntry: LoopTraceEntry): void {
    if (traceEntry.kind === 'began') this.#settings = traceEntry.context;
    else if (traceEntry.kind === 'effect') this.#expect(traceEntry.effect);
    else this.#script(traceEntry.event, traceEntry.answers);
  }

  #callFor(effect: LoopEffect | undefined): DraftCall | undefined {
    return effect && 'call' in effect && effect.call !== null ? this.#open[effect.call] : undefined;
  }

  #hookAt(on: string, index: number, tool: string | undefined): ScriptedHook {
    const key = `${on} ${tool} ${index}`;
    const hook = this.#hooks.get(key) ?? { on, tools: tool === undefined ? undefined : [tool] };
    this.#hooks.set(key, hook);
    return hook;
  }

  #expect(effect: LoopEffect): void {
    const call = this.#callFor(effect);
    if (HELD_DURING[effect.type] && !(effect.type === 'run-tool' && call && !isHosted(call)))
      this.#asked.push(effect);
    if (call) this.#names.set(effect, toolNameOf(call));
    if (effect.type === 'record-result' && call)
      call.failed = effect.outcome !== 'ran' || call.fails === true;
    if (effect.type === 'request-model') {
      const results = this.#open.map(({ failed = true }) => ({ failed }));
      const isKnown = results.length > 0 && !this.#settings?.context_window;
      this.#run.model.push({ expect: isKnown ? { results } : undefined });
    }
    if (effect.type !== 'finish') return;
    const named = (type: string): string[] =>
      this.#asked.flatMap((asked) => (asked.type === type ? (this.#names.get(asked) ?? '') : []));
    const { reason: _reason, cause: _cause, ...stop } = effect.stop;
    this.#run.then = {
      stop: Object.keys(stop).length > 1 ? stop : stop.kind,
      turns: effect.turns,
      ran: named('run-tool'),
      asked: this.#settings?.has_approver ? named('ask-approver') : undefined,
      hooks: this.#settings?.has_hooks ? { length: named('call-hook').length } : undefined,
    };
    this.#asked = [];
  }

  #script(event: ExternalEvent, answers: LoopEffect | undefined): void {
    const call = this.#callFor(answers);
    const turn = this.#run.model.at(-1) ?? {};
    switch (event.type) {
      case 'model.replied':
        Object.assign(turn, replyOf(event, this.#settings?.model_priced ?? false));
        this.pauses ||= event.finish === 'paused';
        this.#open = Array.from({ length: event.calls }, (_, index) => ({
          name: index === event.answer_call ? ANSWER_TOOL : `tool_${this.#calls.length + index + 1}`,
          turn,
        }));
        this.#calls.push(...this.#open);
        break;
      case 'model.failed':
        Object.assign(turn, failureOf(event));
        break;
      case 'history.elided':
        if (event.foldable_bytes >= MIN_FOLDABLE_BYTES)
          Object.assign(this.#first.model[0] ?? {}, { say: { repeat: 'x', times: event.foldable_bytes } });
        break;
      case 'call.inspected':
        if (call) call.facts = event;
        for (let index = 0; index < event.before_hooks; index++)
          this.#hookAt('before-call', index, call?.name);
        for (let index = 0; index < event.after_hooks; index++) this.#hookAt('after-call', index, call?.name);
        break;
      case 'approval.answered':
      case 'approval.failed':
        if (call) call.approval = 'decision' in event ? event.decision : 'error';
        break;
      case 'hook.answered': {
        if (answers?.type !== 'call-hook') break;
        const hook = this.#hookAt(answers.point, answers.hook, call?.name);
        hook.answers = [...(hook.answers ?? []), event.decision === 'failed' ? 'error' : event.decision];
        break;
      }
      case 'scope.checked':
      case 'child.finished':
        if (call) Object.assign(call, 'allowed' in event ? { inScope: event.allowed } : { hasChild: true });
        break;
      case 'tool.finished':
        if (call) call.fails = event.failed;
        break;
      case 'resume': {
        const given = event.same_setup ? undefined : { limits: { max_turns: 99 } };
        this.#later.push({ resume: event.decision, given, model: [], then: {} });
        break;
      }
      case 'deadline':
        // On a slow machine the deadline may pass before the request is sent.
        Object.assign(turn, { say: 'Some words.', breaks: 'stall', optional: true });
        break;
      case 'cancel':
        this.#cancel(turn);
    }
  }

  #cancel(turn: ScriptedTurn): void {
    const held = this.#asked.at(-1)?.type ?? 'request-model';
    const nth = this.#asked.filter(({ type }) => type === held).length;
    if (held === 'request-model') turn.say = 'Some words.';
    this.#run.cancel = { during: HELD_DURING[held] ?? 'model', nth: nth > 1 ? nth : undefined };
  }

  #given(settings: LoopSettings): Given {
    const given = givenOf(settings);
    const own = this.#calls.filter((call) => isHosted(call) && call.facts?.published !== false);
    const tools = own.map(({ name, facts, fails }) => [
      name,
      { ...toolOf(facts), fails: fails ? 'It broke.' : undefined },
    ]);
    for (const call of this.#calls)
      if (given.approver && call.approval) given.approver[toolNameOf(call)] = call.approval;
    const agents = own
      .filter(({ facts }) => facts?.delegates)
      .map(({ name }) => ({ name, description: 'An agent.', instructions: 'Do it.', tools: [name] }));
    for (let index = 0; index < settings.stop_hooks; index++) this.#hookAt('stop', index, undefined);
    if (settings.has_hooks && this.#hooks.size === 0) this.#hookAt('before-call', 0, 'never_called');
    const hooks = [...(given.hooks ?? []), ...this.#hooks.values()];
    const hasLimits = Object.values(given.limits ?? {}).some((limit) => limit !== undefined);
    return {
      tools: tools.length > 0 ? Object.fromEntries(tools) : undefined,
      ...given,
      ...(agents.length > 0 && { delegate: delegationOf(settings), agents }),
      ...(this.#calls.some(({ facts }) => facts?.scoped) && { builtin: { write: true } }),
      ...(this.#calls.some(({ facts }) => facts?.routed) && { surface: 'verbs' }),
      hooks: hooks.length > 0 ? hooks : undefined,
      limits: hasLimits ? given.limits : undefined,
    };
  }

  body(): Pick<LoopFixture, 'given' | 'model' | 'children' | 'cancel' | 'then' | 'next'> {
    for (const turn of new Set(this.#calls.map((call) => call.turn)))
      turn.call = this.#calls
        .filter((call) => call.turn === turn)
        .map(({ name, facts, inScope }) => callOf(name, facts, inScope));
    const { model, cancel, then } = this.#first;
    const given = this.#settings && this.#given(this.#settings);
    const scripts = this.#calls
      .filter(({ hasChild }) => hasChild)
      .map(({ name }) => [`Use ${name}`, [{ say: 'Some words.' }]]);
    const children = scripts.length > 0 ? Object.fromEntries(scripts) : undefined;
    return { given, model, children, cancel, then, next: this.#later.length > 0 ? this.#later : undefined };
  }
}
