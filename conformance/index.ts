export type { CaseResult, Failure, Report } from '../schemas/generated/index.js';
export type { Case, Fixture } from './chapters/kit/driver.js';
export { loadSuite } from './engine/load-suite.js';
export type { Launch } from './engine/processes/launch.js';
export { runSuite, type SuiteOptions } from './engine/run-suite.js';
export { type Selection, selectCases } from './engine/select.js';
export type { ModelRequest, Reply, Script, ScriptedModel } from './model/kit/exchange.js';
export { startScriptedModel } from './model/server.js';
export { resolveRuntime } from './targets/resolve-runtime.js';
