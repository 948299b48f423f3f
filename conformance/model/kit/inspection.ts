import { isDeeperThan } from '../../../schemas/load/depth.js';
import type { Violation } from './exchange.js';
import { placeIn } from './place.js';
import type { ProviderError } from './provider-wire.js';
import { commonRules, type Rule } from './rule.js';

export type JsonObject = Readonly<Record<string, unknown>>;

/** How a provider words the error for a field that is missing or of the wrong type. */
export type TypeErrorWording = (
  path: string,
  expected: string,
  missing: boolean,
) => Omit<ProviderError, 'status'>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** For optional parts of a body: anything but an object reads as an empty one. */
export function fieldsOf(value: unknown): JsonObject {
  return isObject(value) ? value : {};
}

/** For optional lists: a lone object reads as a list of one, and a string or nothing as an empty list. */
export function objectsIn(value: unknown): JsonObject[] {
  if (Array.isArray(value)) return value.map(fieldsOf);
  return isObject(value) ? [value] : [];
}

/** Far above any tool's schema or arguments, and far below what would overflow the judge's stack. */
export const MAX_BODY_DEPTH = 1000;

/** The value of a JSON text, or `fallback` if it is not JSON or nests too deep. */
export function parseOr(
  text: string,
  fallback: unknown,
  parse: (text: string) => unknown = JSON.parse,
): unknown {
  try {
    const value = parse(text);
    return isDeeperThan(value, MAX_BODY_DEPTH) ? fallback : value;
  } catch {
    return fallback;
  }
}

/** Gathers what is wrong with one request. A field of the wrong shape is noted and read as empty. */
export class Inspection {
  readonly violations: Violation[] = [];
  /** A provider reports only the first thing that it finds. */
  error: ProviderError | undefined;

  constructor(
    private readonly wording: TypeErrorWording,
    private readonly body: unknown,
    readonly enforces: (rule: Rule) => boolean,
  ) {}

  /** For reading what the client did not send, and so cannot be refused for. */
  withoutRules(): Inspection {
    return new Inspection(this.wording, this.body, () => false);
  }

  /** `path` is in the provider's own notation. It is also the error's `param`, unless `detail` has one. */
  refuse(rule: Rule, path: string, message: string, detail?: Partial<ProviderError>): void {
    if (!this.enforces(rule)) return;
    const { id, requirement, remedy, evidence, needsState = false } = rule;
    this.violations.push({
      requirement,
      message,
      rule: id,
      place: placeIn(this.body, path),
      remedy,
      evidence,
      needsState,
    });
    this.error ??= { status: 400, param: path || undefined, ...detail, message };
  }

  wrongType(
    value: unknown,
    path: string,
    expected: string,
    requirement: Violation['requirement'] = 'WIRE-7',
  ) {
    const error = this.wording(path, expected, value === undefined);
    this.refuse({ ...commonRules.wrongType, requirement }, path, error.message, error);
  }

  string(value: unknown, path: string, requirement?: Violation['requirement']): string {
    if (typeof value === 'string') return value;
    this.wrongType(value, path, 'string', requirement);
    return '';
  }

  object(value: unknown, path: string, requirement?: Violation['requirement']): JsonObject {
    if (!isObject(value)) this.wrongType(value, path, 'object', requirement);
    return fieldsOf(value);
  }

  /** A list with any other member is one violation, however long it is. */
  objects(value: unknown, path: string, requirement?: Violation['requirement']): readonly JsonObject[] {
    if (Array.isArray(value) && value.every(isObject)) return value;
    this.wrongType(value, path, 'array of objects', requirement);
    return [];
  }

  /** An optional whole number with a lower bound. */
  count(value: unknown, path: string, min: number): number | undefined {
    if (value === undefined || value === null) return undefined;
    if (typeof value === 'number' && Number.isInteger(value) && value >= min) return value;
    this.wrongType(value, path, `integer of at least ${min}`);
    return undefined;
  }
}
