// How settings, events and effects are declared. Their types, their checks and their pages all derive from this.
import type { Json } from '../../schemas/generated/index.js';

export interface Field<Value extends Json = Json> {
  /** In words, for the readable spec. */
  readonly type: string;
  readonly meaning: string;
  /** Its value in the plain case, which the model checker's environments vary. */
  readonly plain: Value;
  /** Other values to try. The model checker tries them, and `verify` guesses them, with no further edit. */
  readonly tries?: readonly Value[];
  /** For a setting that is one of a run's `limits`: its name there. */
  readonly limit?: string;
}

/** The runtime and the judge both calculate it with `from`, so neither can leave it out. */
export interface Calculated<Source, Value extends Json = Json> extends Field<Value> {
  from(source: Source): Value;
}

export type FieldSet = Readonly<Record<string, Field>>;
export type ValuesOf<Fields extends FieldSet> = { readonly [Name in keyof Fields]: Fields[Name]['plain'] };

export const field = <Value extends Json>(type: string, meaning: string, plain: Value): Field<Value> => ({
  type,
  meaning,
  plain,
});
export const flag = (meaning: string, plain = false): Field<boolean> => field('boolean', meaning, plain);
export const count = (meaning: string, plain = 0): Field<number> => field('integer', meaning, plain);
export const text = (meaning: string, plain = ''): Field<string> => field('text', meaning, plain);

/** The first value is the plain one. */
export function oneOf<const Value extends string>(
  values: readonly [Value, ...Value[]],
  meaning: string,
): Field<Value> {
  return field(values.map((value) => `"${value}"`).join(' or '), meaning, values[0]);
}

export function orNull<Value extends Json>(
  { type, meaning }: Field<Value>,
  plain: Value | null = null,
): Field<Value | null> {
  return field(`${type} or null`, meaning, plain);
}

/** Gives the way to declare fields that are calculated from one kind of source. */
export function calculatedFrom<Source>() {
  return <Value extends Json>(
    declared: Field<Value>,
    from: (source: Source) => NoInfer<Value>,
    tries?: readonly NoInfer<Value>[],
  ): Calculated<Source, Value> => ({ ...declared, from, ...(tries && { tries }) });
}

function valuesBy<Fields extends FieldSet>(
  fields: Fields,
  value: (each: Fields[string]) => Json,
): ValuesOf<Fields> {
  const values: Record<string, Json> = {};
  for (const name in fields) values[name] = value(fields[name] as Fields[string]);
  return values as ValuesOf<Fields>;
}

export const plainValues = <Fields extends FieldSet>(fields: Fields): ValuesOf<Fields> =>
  valuesBy(fields, ({ plain }) => plain);

export function calculate<Source, Fields extends Readonly<Record<string, Calculated<Source>>>>(
  fields: Fields,
  source: Source,
): ValuesOf<Fields> {
  return valuesBy(fields, (each) => each.from(source));
}

/** Every mix of the fields that have values to try. The first is the plain case, which sets none. */
export function triedValues<Fields extends FieldSet>(fields: Fields): Partial<ValuesOf<Fields>>[] {
  return Object.entries(fields).reduce<Partial<ValuesOf<Fields>>[]>(
    (mixes, [name, { tries = [] }]) =>
      mixes.flatMap((mix) => [mix, ...tries.map((value) => ({ ...mix, [name]: value }))]),
    [{}],
  );
}

export interface Signal<Fields extends FieldSet = FieldSet, Answer extends string = string> {
  readonly meaning: string;
  readonly fields: Fields;
  /** For an effect: the events of which one is its outcome. */
  readonly answers: readonly Answer[];
}

export function signal<Fields extends FieldSet = Record<never, never>, const Answer extends string = never>(
  meaning: string,
  fields: Fields = {} as Fields,
  ...answers: Answer[]
): Signal<NoInfer<Fields>, NoInfer<Answer>> {
  return { meaning, fields, answers };
}

/** All that passes between a root chart, with those that it starts, and its host. */
export interface Signals {
  /** The root comes first. */
  readonly charts: readonly string[];
  /** What the root begins with. */
  readonly settings: FieldSet;
  readonly events: Readonly<Record<string, Signal>>;
  readonly effects: Readonly<Record<string, Signal>>;
  readonly stops?: Readonly<Record<string, { readonly meaning: string }>>;
}

export type EventsOf<
  Declared extends Signals,
  Type = keyof Declared['events'],
> = Type extends keyof Declared['events']
  ? { readonly type: Type } & ValuesOf<Declared['events'][Type]['fields']>
  : never;

declare const EVENTS: unique symbol;

/** The fields of each effect, by its type. `EVENTS` exists only in the type, for `AnswerTo` and `EventBeside`. */
export type EffectsOf<Declared extends Signals> = {
  [Type in keyof Declared['effects']]: ValuesOf<Declared['effects'][Type]['fields']> & {
    readonly [EVENTS]?: {
      answer: EventsOf<Declared, Declared['effects'][Type]['answers'][number]>;
      any: EventsOf<Declared>;
    };
  };
};

/** The events that may answer an effect. */
export type AnswerTo<Effect> = Effect extends { readonly [EVENTS]?: { answer: infer Event } } ? Event : never;
/** Every event that is declared with an effect. */
export type EventBeside<Effect> = Effect extends { readonly [EVENTS]?: { any: infer Event } } ? Event : never;

/** An event with the plain value in each field that is not given. */
export function plainEvent<Declared extends Signals, Type extends keyof Declared['events'] & string>(
  { events }: Declared,
  type: Type,
  given: Partial<ValuesOf<Declared['events'][Type]['fields']>> = {},
): EventsOf<Declared, Type> {
  return { type, ...plainValues(events[type]?.fields ?? {}), ...given } as EventsOf<Declared, Type>;
}
