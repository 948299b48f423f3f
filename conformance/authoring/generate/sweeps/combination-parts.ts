// For the sweeps that try two features together. Such a case needs no capability but those two, so that it runs
// on every runtime which can have the fault.
import type {
  Given,
  LaterRun,
  LoopFixture,
  Outcome,
  ScriptedTurn,
} from '../../../../schemas/generated/index.js';
import type { Table } from './sweep-parts.js';

export const CARD = {
  input_usd_per_mtok: 2,
  cached_input_usd_per_mtok: 0.5,
  cache_creation_input_usd_per_mtok: 3,
  output_usd_per_mtok: 10,
};
export const PRICES = { 'test-model': CARD };
export const STEP = { call: { step: {} } };
export const DEPLOY = { call: { deploy: {} } };
export const TOOLS = { step: {}, deploy: { risk: 'high' as const } };

export const each = <Row>(table: Table<Row>, make: (name: string, row: Row) => LoopFixture): LoopFixture[] =>
  Object.entries(table).map(([name, row]) => make(name, row));

/** Several runs as one fixture, each in a conversation of its own. */
export function inTurn(runs: readonly LaterRun[]): Pick<LoopFixture, 'given' | 'model' | 'then' | 'next'> {
  const [first, ...later] = runs;
  return { model: [], then: {}, ...first, next: later.map((run) => ({ fresh: true, ...run })) };
}

export interface Situation {
  readonly needs?: string[];
  readonly given?: Given;
  readonly model: ScriptedTurn[];
  readonly cancel?: LoopFixture['cancel'];
  readonly then?: Outcome;
}
