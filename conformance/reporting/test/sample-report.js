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

export const baselineWith = (parts) => ({
  file: 'b.yaml',
  fixtures: [],
  capabilities: [],
  failures: [],
  exists: () => true,
  ...parts,
});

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

/** Each line starts with the party that acts. */
export const timelineOf = (...lines) =>
  lines.map((line, at_ms) => ({ at_ms, from: line.split(' ')[0], text: line.replace(/^\S+ /, '') }));

export const cutCall = (id, more = {}) =>
  result(id, [], {
    failures: [
      failure('LOOP-3', { message: 'a tool ran with a name or arguments that the model never sent' }),
      failure('LOOP-5', {
        check: 'then.ran',
        message: 'then.ran does not hold',
        expected: '[]',
        observed: '["write"]',
      }),
    ],
    timeline: timelineOf(
      'host prompts "Go."',
      'runtime asks the model',
      'model calls write {"text": "Hal [max-tokens]',
      'runtime runs write {"text":"Hal"}',
      'tool write returns "ok"',
      'runtime ends completed {}',
      'spec first departure from the charts: the runtime runs write {"text":"Hal"}, but the charts want a request for turn 2',
    ),
    ...more,
  });

export const orphanedCall = (id) =>
  result(id, [], {
    failures: [
      failure('WIRE-1', {
        message:
          'the provider refuses a request: No tool output found for call_1. [openai-chat/call-without-result at messages[1]. Add one.]',
      }),
      failure('FOLLOW-2', {
        check: 'next[0].then.stop',
        message: 'next[0].then.stop does not hold',
        expected: '"completed"',
        observed: '"failed"',
      }),
    ],
    timeline: timelineOf(
      'host prompts "Go."',
      'runtime asks the model',
      'model calls deploy {}',
      'runtime asks approval for deploy {}',
      'host cancels the run',
      'runtime ends cancelled {}',
      'host prompts "Go on."',
      'runtime asks the model',
      'model answers HTTP 400: No tool output found for call_1.',
      'runtime ends failed {}',
    ),
  });
