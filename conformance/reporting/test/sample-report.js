// Reports built by hand, for tests of what is done with one.
import { summaryOf } from '#dist/conformance/engine/case-result.js';
import { requirementOf } from '#dist/spec/catalogue.js';

export const CORE = 'LOOP-2';
export const POLICY = 'APPROVAL-1';

export const AWKWARD =
  '</pre></title><script>alert(1)</script><img src=x onerror=alert(1)> ]]> &amp; "\' `` | \\| [a](b) # SKIP' +
  '\u001b[2J\u001b]0;title\u0007\u0000\u009b\ud800\uffff\u202e\r\n  ...\nok 99 - forged\nBail out!\n::error::forged\n# End {';

export function failure(requirement, more = {}) {
  const { statement, capability } = requirementOf(requirement);
  return { requirement, statement, capability, message: 'it went wrong', line: 3, ...more };
}

/** `outcome` is a status, or the requirements that the case broke. */
export function result(id, outcome, more = {}) {
  const failed = Array.isArray(outcome);
  const verdict = {
    status: failed ? 'failed' : outcome,
    failures: failed ? outcome.map((broken) => failure(broken)) : [],
  };
  return {
    id,
    wire: 'openai-chat',
    capability: 'approval.ask',
    requirements: [POLICY],
    duration_ms: 1,
    ...verdict,
    ...more,
  };
}

export function reportOf(results, runtime = {}) {
  return {
    version: 1,
    suite: { name: 'harness-spec', version: '0.1.0', spec_version: '1.0' },
    runtime: { name: 'sample', version: '1.0', supported: ['approval.ask'], ...runtime },
    summary: summaryOf(results),
    results,
  };
}

/** One case of each kind, with `text` wherever a runtime has a say. */
export function reportSaying(text) {
  const said = { message: text, expected: text, observed: text };
  const evidence = {
    title: text,
    stderr: text,
    rerun: text,
    timeline: [{ at_ms: 1, from: 'runtime', text, detail: text }],
  };
  const results = [
    result('a/passes', 'passed'),
    result('a/harms', [CORE], { ...evidence, failures: [failure(CORE, said)], path: [text] }),
    result('a/differs', [POLICY], { ...evidence, failures: [failure(POLICY, said)] }),
    result('a/known', [POLICY], { failures: [failure(POLICY, { known: true })] }),
    result('a/crashes', 'errored', { ...evidence, reason: text }),
    result('b/declined', 'skipped', { capability: 'loop.pause', reason: text }),
  ];
  const objections = [{ kind: 'capability-dropped', subject: 'loop.pause', message: text }];
  return {
    ...reportOf(results, { name: text, version: text }),
    gate: { baseline: 'b.yaml', required: [], objections },
  };
}
