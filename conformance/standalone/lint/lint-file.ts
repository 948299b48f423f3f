import type { BrokenRule, DialectName, LintReport, WireName } from '../../../schemas/generated/index.js';
import type { Path } from '../../../schemas/load/explain.js';
import type { Violation } from '../../model/kit/exchange.js';
import { fieldsOf, type JsonObject } from '../../model/kit/inspection.js';
import { brokenRuleOf } from '../kit/broken-rule.js';
import { inspectBody } from '../kit/inspect-body.js';
import { readJsonFile } from './json-file.js';
import { messagesIn, readSaved, type SavedBody } from './read-saved.js';
import type { SavedConversation } from './saved.js';
import { likelyWires, wireForms } from './wire-forms.js';

export interface LintOptions {
  /** By default, it is inferred from the file. */
  readonly wire?: WireName;
  readonly dialect?: DialectName;
  /** Gemini's rules depend on the model, which its bodies do not name. By default, a current one. */
  readonly model?: string;
}

/** A request to judge, and the way back from a place in it to the file. */
interface Subject {
  readonly wires: readonly WireName[];
  bodyFor(wire: WireName): JsonObject;
  locate(place: Path): { readonly place: Path; readonly line?: number };
}

function requestSubject({ body, source, path }: SavedBody): Subject {
  return {
    wires: likelyWires(messagesIn(body), body),
    bodyFor: () => body,
    locate: (place) => ({ place: [...path, ...place], line: source.lineOf([...path, ...place]) }),
  };
}

/** A conversation is judged by the next request that would carry it. */
function conversationSubject({ wire, messages }: SavedConversation): Subject {
  const history = messages.map(({ message }) => message);
  return {
    wires: wire ? [wire] : likelyWires(history),
    bodyFor(name) {
      const { required, key, isFromModel, prompt } = wireForms[name];
      const needsPrompt = history.length === 0 || isFromModel(fieldsOf(history.at(-1)));
      return { ...required, [key]: needsPrompt ? [...history, prompt('Go on.')] : history };
    },
    locate([, index, ...within]) {
      const saved = messages[Number(index)];
      const place = saved?.path ? [...saved.path, ...within] : [];
      return { place, line: saved?.source.lineOf(place) };
    },
  };
}

function placeOfLoneSurrogate(value: unknown): Path | undefined {
  if (typeof value === 'string') return /\p{Surrogate}/u.test(value) ? [] : undefined;
  for (const [key, child] of typeof value === 'object' && value ? Object.entries(value) : []) {
    const rest = placeOfLoneSurrogate(child);
    if (rest) return [key, ...rest];
  }
  return undefined;
}

/** The provider gives only an offset for half a character, which nobody can find in a saved file. */
const placeOf = ({ rule, place }: Violation, body: JsonObject): Path =>
  (rule.endsWith('/lone-surrogate') && placeOfLoneSurrogate(body)) || place;

async function judge(subject: Subject, wire: WireName, { dialect, model }: LintOptions) {
  const body = subject.bodyFor(wire);
  const route = { model: model ?? (typeof body.model === 'string' ? body.model : '') };
  const { faults, unchecked } = await inspectBody({ wire, route }, body, dialect);
  const located = faults.map((fault): BrokenRule => {
    const { place, line } = subject.locate(placeOf(fault, body));
    return { ...brokenRuleOf({ ...fault, place }), line };
  });
  return { wire, unchecked, faults: located.sort((one, other) => (one.line ?? 0) - (other.line ?? 0)) };
}

/** Throws an InputError if the file cannot be read as a request or a conversation. */
export async function lintFile(file: string, options: LintOptions = {}): Promise<LintReport> {
  const named = options.wire ?? (options.dialect && 'openai-chat');
  const { values, incompleteLine } = readJsonFile(file);
  const saved = readSaved(values, file, named);
  const subjects = Array.isArray(saved) ? saved.map(requestSubject) : [conversationSubject(saved)];
  const notes = new Set(Array.isArray(saved) ? [] : saved.notes);
  if (incompleteLine) notes.add(`Line ${incompleteLine} is only half written, and was left out.`);
  const verdicts = [];
  for (const subject of subjects) {
    const each = await Promise.all(
      (named ? [named] : subject.wires).map((wire) => judge(subject, wire, options)),
    );
    const refusing = each.filter(({ faults }) => faults.length > 0);
    const passing = each.filter(({ faults }) => faults.length === 0).map(({ wire }) => wire);
    if (refusing.length > 0 && each.length > 1) {
      const others = passing.length > 0 ? ` It breaks no rule of ${passing.join(' or ')}.` : '';
      notes.add(`The file does not show which wire it is for.${others} Name one with --wire.`);
    }
    verdicts.push(...(refusing.length > 0 ? refusing.slice(0, 1) : each));
  }
  const bodies = subjects.length === 1 ? 'a request body' : `${subjects.length} request bodies`;
  return {
    file,
    format: Array.isArray(saved) ? bodies : saved.format,
    wires: [...new Set(verdicts.map(({ wire }) => wire))],
    faults: verdicts.flatMap(({ faults }) => faults),
    unchecked: verdicts.reduce((sum, { unchecked }) => sum + unchecked, 0),
    notes: [...notes],
  };
}
