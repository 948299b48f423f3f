export type { CaseResult, Failure, Report } from '../schemas/generated/index.js';
export type { ModelRequest, Reply, Script, ScriptedModel } from './model/exchange.js';
export { startScriptedModel } from './model/server.js';
export type { Launch } from './runner/launch.js';
export { resolveRuntime } from './runner/resolve-runtime.js';
export { runSuite, type SuiteOptions } from './runner/run-suite.js';
export type { Case, Fixture } from './suite/driver.js';
export { loadSuite } from './suite/load-suite.js';
export { type Selection, selectCases } from './suite/select.js';
