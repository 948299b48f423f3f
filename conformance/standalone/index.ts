// `harness-spec/model`. Every test file of a user imports this, so it loads as little as it can.
export type {
  BrokenRule,
  ModelReport,
  ModelScript,
  ReceivedRequest,
  ScriptedTurn,
} from '../../schemas/generated/index.js';
export type { ScriptInput } from './serve/load-script.js';
export { type Model, type ModelOptions, startModel, withModel } from './serve/start-model.js';
