// Generated from the JSON Schemas by `npm run types`. Do not edit.
/**
 * The result of `conformance run`. Every other format is rendered from it.
 */
export interface Report {
  /**
   * The format's version.
   */
  version: 1;
  /**
   * The suite that judged.
   */
  suite: {
    /**
     * Its package.
     */
    name: string;
    /**
     * The package's version.
     */
    version: string;
    /**
     * The version of the requirements, as `--spec-version` pinned it.
     */
    spec_version: string;
  };
  /**
   * The runtime that was judged.
   */
  runtime: {
    /**
     * The name that it gave. Its command if it never started.
     */
    name: string;
    /**
     * The version that it gave.
     */
    version: string;
    /**
     * The capabilities that it claimed.
     */
    supported?: string[];
    /**
     * The capabilities that it declined and why.
     */
    unsupported?: {
      [k: string]: string;
    };
    /**
     * Present if `--streaming` chose how it asks the model.
     */
    streaming?: boolean;
    /**
     * What the way in lets the runner give or see: `tools`, `output`, `usage`, `instructions`, `max_turns`, `max_retries`, `idle_ms`. Only a manifest lacks any, and the cases that need one are then skipped.
     */
    observes?: string[];
  };
  /**
   * Cases by verdict.
   */
  summary: Summary;
  /**
   * The failures by root cause, worst first. Any report can be given them again from its results.
   */
  findings?: ReportFinding[];
  /**
   * When the run began, in UTC. An abridged report has only the day.
   */
  started_at?: string;
  /**
   * How the run was started.
   */
  settings?: ReportSettings;
  /**
   * Only the `example` of each finding has its timeline, without times or request bodies.
   */
  abridged?: true;
  /**
   * Wall time of the whole run.
   */
  duration_ms?: number;
  /**
   * The run was stopped early. Cases that did not finish are `skipped`, with the reason `interrupted`.
   */
  interrupted?: boolean;
  /**
   * How often each case was run. Once if absent.
   */
  repeat?: number;
  /**
   * Only the quick selection was run.
   */
  quick?: true;
  /**
   * What the reader should know, though it does not fail the run.
   */
  warnings?: string[];
  /**
   * Present if this is one part of a run.
   */
  shard?: ReportShard;
  /**
   * Present with `--baseline`, `--require` or `--fail-on`.
   */
  gate?: ReportGate;
  /**
   * The transitions and requirements that the run reached.
   */
  coverage?: ReportCoverage;
  /**
   * One entry for each case in order of id and wire.
   */
  results: CaseResult[];
}

/**
 * Counts of cases.
 */
export interface Summary {
  /**
   * Met every expectation.
   */
  passed: number;
  /**
   * Broke a requirement.
   */
  failed: number;
  /**
   * Needed a capability that was not declared.
   */
  skipped: number;
  /**
   * Could not be judged.
   */
  errored: number;
}

/**
 * One fixture on one wire.
 */
export interface CaseResult {
  /**
   * The fixture's id.
   */
  id: string;
  /**
   * Absent for a fixture that uses no model.
   */
  wire?: import("./conversation.js").WireName;
  /**
   * The fixture's title.
   */
  title?: string;
  /**
   * The fixture's file. For one of the suite's own, relative to the package.
   */
  file?: string;
  /**
   * The capability that it tests.
   */
  capability: string;
  /**
   * The requirements that it cites.
   */
  requirements: string[];
  /**
   * The verdict.
   */
  status: "passed" | "failed" | "skipped" | "errored";
  /**
   * Wall time. Cases overlap.
   */
  duration_ms: number;
  /**
   * Empty unless it failed.
   */
  failures: Failure[];
  /**
   * Why it was skipped or could not be judged.
   */
  reason?: string;
  /**
   * The end of the runtime's stderr. Only if it crashed or hung or broke the protocol.
   */
  stderr?: string;
  /**
   * What was observed. Only if it failed or errored.
   */
  timeline?: TimelineEntry[];
  /**
   * The chart transitions that the replay took. Only if it failed.
   */
  path?: string[];
  /**
   * What the replay gave the charts, for `conformance studio`. Only if it failed, and at most the first 1000.
   */
  steps?: ReplayedStep[];
  /**
   * The command that runs this case alone. Only if it failed or errored.
   */
  rerun?: string;
  /**
   * It timed out on an overloaded machine, so the runtime may only have been slow. `--update-baseline` does not record it.
   */
  overloaded?: boolean;
  /**
   * Repeated runs differed. The verdict is the worst, with the failures of all.
   */
  unstable?: boolean;
}

/**
 * One broken requirement.
 */
export interface Failure {
  /**
   * Its id.
   */
  requirement: string;
  /**
   * Its sentence.
   */
  statement: string;
  /**
   * What went wrong.
   */
  message: string;
  /**
   * The line of the fixture that it concerns.
   */
  line: number;
  /**
   * What was wanted.
   */
  expected?: string;
  /**
   * What was seen.
   */
  observed?: string;
  /**
   * The requirement's capability.
   */
  capability?: string;
  /**
   * `core` breaks a provider's rule or has an unwanted effect; `policy` differs from this spec's policy. If absent, it is `core` exactly when `capability` is.
   */
  kind?: "core" | "policy";
  /**
   * The harm that the failed check shows. The first three are faults, and have the `kind` `core`. `wrong-result` includes a result that is silently lost.
   */
  severity?: "unwanted-effect" | "wedged-conversation" | "wrong-result" | "policy";
  /**
   * What found it: a place in the fixture, or the name of an invariant. A baseline records it.
   */
  check?: string;
  /**
   * The baseline lists it, so it does not fail the run.
   */
  known?: boolean;
  /**
   * The code of the finding that it belongs to.
   */
  finding?: string;
}

/**
 * One observation.
 */
export interface TimelineEntry {
  /**
   * Time since the case began.
   */
  at_ms: number;
  /**
   * Who acted: `runtime`, `host`, `model`, `tool`, `approver`, `hook` or `spec`.
   */
  from: string;
  /**
   * One line.
   */
  text: string;
  /**
   * The body of a model request. Cut at 16384 characters.
   */
  detail?: string;
}

/**
 * One call of `begin`, with `chart` and `context`, or of `step`, with `address` and `event`.
 */
export interface ReplayedStep {
  /**
   * Which system of charts it belongs to. Each `begin` starts another.
   */
  run: number;
  /**
   * The chart that begins.
   */
  chart?: string;
  /**
   * What it begins with.
   */
  context?: {
    [k: string]: import("./chart.js").Json;
  };
  /**
   * The chart that receives the event.
   */
  address?: string;
  /**
   * The event, with its fields.
   */
  event?: {readonly type: string; readonly [field: string]: import("./chart.js").Json | undefined};
  /**
   * How many entries of the timeline came before it.
   */
  after?: number;
}

/**
 * One part of a selection. Cases are dealt to the shards in turn.
 */
export interface ReportShard {
  /**
   * Which part, from 1.
   */
  index: number;
  /**
   * How many parts there are.
   */
  count: number;
  /**
   * The cases in all parts together.
   */
  cases: number;
  /**
   * Of the fixtures and wires of all parts. Shards merge only if it is equal.
   */
  digest: string;
}

/**
 * Ids, split by whether the run reached them.
 */
export interface ReportTally {
  /**
   * Reached.
   */
  covered: string[];
  /**
   * Not reached.
   */
  missed: string[];
}

/**
 * How much of the spec a run exercised.
 */
export interface ReportCoverage {
  /**
   * Covered if a replay took it. Without `spec.loop`, only failed loop cases are replayed.
   */
  transitions: ReportTally;
  /**
   * Covered if a case that was judged cites or broke it.
   */
  requirements: ReportTally;
}

/**
 * How the run stands against `--baseline` and `--require`.
 */
export interface ReportGate {
  /**
   * The baseline's file.
   */
  baseline?: string;
  /**
   * Of the baseline's content.
   */
  digest?: string;
  /**
   * The capabilities that had to be declared.
   */
  required: string[];
  /**
   * With `fault`, a difference of policy does not fail the run. `any` if absent.
   */
  fail_on?: "any" | "fault";
  /**
   * About the baseline and the required capabilities. They do not fail the run.
   */
  warnings?: string[];
  /**
   * Each fails the run. So does a failure that is not `known`.
   */
  objections: ReportObjection[];
  /**
   * The findings that the baseline accepts.
   */
  accepted?: ReportAcceptance[];
}

/**
 * A reason to fail a run that is not a case's own failure.
 */
export interface ReportObjection {
  /**
   * What is wrong.
   */
  kind: "now-passes" | "no-such-case" | "capability-dropped" | "capability-required" | "other-runtime";
  /**
   * The baseline entry, the capability, or what is no longer observed.
   */
  subject: string;
  /**
   * The cause and the remedy.
   */
  message: string;
}

/**
 * Names one case.
 */
export interface CaseReference {
  /**
   * The fixture's id.
   */
  id: string;
  /**
   * Absent for a fixture that uses no model.
   */
  wire?: import("./conversation.js").WireName;
}

/**
 * One root cause, with every case that it fails.
 */
export interface ReportFinding {
  /**
   * Permanent, such as `ran-cut-call`.
   */
  code: string;
  /**
   * Its harm. The first three are bugs, and `policy` is not.
   */
  severity: "unwanted-effect" | "wedged-conversation" | "wrong-result" | "policy";
  /**
   * What the runtime does.
   */
  title: string;
  /**
   * What a user would see.
   */
  symptom: string;
  /**
   * How it is usually mended.
   */
  remedy: string;
  /**
   * Those that its failures break.
   */
  requirements: string[];
  /**
   * The cases that show it.
   */
  cases: CaseReference[];
  /**
   * The one that shows it most plainly.
   */
  example: CaseReference;
  /**
   * Each of its cases timed out on an overloaded machine, so the runtime may only have been slow.
   */
  overloaded?: boolean;
}

/**
 * The options of `conformance run`, as they would be typed again.
 */
export interface ReportSettings {
  /**
   * The value of `--runtime`. Absent for the reference.
   */
  runtime?: string;
  /**
   * The paths and options that chose the cases, such as `--filter`. Empty for the whole suite.
   */
  selection: string[];
  /**
   * The options that can change a verdict, such as `--timeout`.
   */
  options: string[];
  /**
   * The runner's Node version and system.
   */
  platform?: string;
}

/**
 * Why a baseline accepts a finding.
 */
export interface ReportAcceptance {
  /**
   * The finding's code.
   */
  code: string;
  /**
   * The baseline's reason.
   */
  reason: string;
  /**
   * The baseline's link.
   */
  link?: string;
}
