// The rule tools of the agent that does the task. They write no file, and remember in memory which rules each session read.

import type { RuleAnswer, WireName } from '../../schemas/generated/index.js';
import { messageOf } from '../../schemas/load/diagnostic.js';
import type { TaskCallEffects } from '../../spec/rule-repair/signals.js';
import { Interpreter } from '../loop/interpreter.js';
import { wireDescriptions } from '../providers/wires/index.js';
import type { RuleContext } from './options.js';
import { READERS, readWith, schemaOf, type VisibleRules } from './readers.js';

export const MAX_SESSIONS = 1000;

/** Narrows the schema in a wire's shape of a tool to the one that the readers have. */
type WithSchema<Part> = Part extends { type: 'object' }
  ? ReturnType<typeof schemaOf>
  : { [Key in keyof Part]: WithSchema<Part[Key]> };

export type ProviderTool<Wire extends WireName> = WithSchema<
  ReturnType<(typeof wireDescriptions)[Wire]['tool']>
>;

export function providerTools<Wire extends WireName>(wire: Wire): ProviderTool<Wire>[] {
  return Object.entries(READERS).map(
    ([name, reader]) =>
      wireDescriptions[wire].tool(name, reader.description, schemaOf(reader)) as ProviderTool<Wire>,
  );
}

/** Gives the session's entry, adding it if it is new. Past the limit, the least recently used entry is dropped. */
export function useSession<Entry>(sessions: Map<string, Entry>, id: string, fresh: Entry): Entry {
  const entry = sessions.get(id) ?? fresh;
  sessions.delete(id);
  sessions.set(id, entry);
  if (sessions.size > MAX_SESSIONS) sessions.delete(sessions.keys().next().value ?? '');
  return entry;
}

export class TaskTools {
  /** The sessions that are replays, each with its candidate. */
  readonly replays = new Map<string, { readonly rule_id: string; onStarted(): void }>();
  readonly #read = new Map<string, Set<string>>();

  constructor(private readonly ruleContext: RuleContext) {}

  readBy(session: string): ReadonlySet<string> {
    return this.#read.get(session) ?? new Set();
  }

  call(session: string, name: string, input: unknown): RuleAnswer {
    let answer: RuleAnswer = { ok: false, error: 'the call was not answered' };
    new Interpreter<TaskCallEffects>(
      this.ruleContext.spec,
      {
        'read-rules': () => {
          answer = readWith(name, input, this.#rulesVisibleTo(session));
        },
        'refuse-call'() {
          answer = { ok: false, error: `unsupported capability '${name}'` };
        },
      },
      (error) => {
        answer = { ok: false, error: messageOf(error) };
      },
    ).begin('task-call', { name });
    return answer;
  }

  #rulesVisibleTo(session: string): VisibleRules {
    const { store, settings } = this.ruleContext;
    const replay = this.replays.get(session);
    const read = useSession(this.#read, session, new Set());
    return {
      rules: store.log.all.filter(
        ({ id, status }) => !replay || status !== 'candidate' || id === replay.rule_id,
      ),
      trialSessions: settings.trial_sessions,
      onShown: ({ id, status }) => void (status === 'candidate' && read.add(id)),
    };
  }
}
