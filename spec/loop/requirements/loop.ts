import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const loop: Chapter = {
  name: 'loop',
  title: 'The loop',
  summary: 'Turns, endings, cancellation and events.',
  charts: ['loop'],
  capabilities: {
    core: 'What any harness must do for its user or its provider. It cannot be declined.',
    'loop.cancellation': 'A run can be cancelled at any point.',
    'loop.prompt-cancel': 'A cancelled run ends without waiting for what is in flight.',
    'loop.typed-stops':
      'Truncation and refusal end a run with their own stop, and no call of such a response runs.',
    'loop.reasoning-replay': "The model's reasoning is handed back to it.",
    'loop.pause': 'A turn that the provider paused is carried on.',
    'loop.events': 'A run reports its progress as events.',
    'spec.loop': 'Follows the loop charts step by step. Every case is replayed through them.',
  },
  requirements: [
    ...numbered('LOOP', '1.0', {
      1: {
        capability: 'core',
        statement:
          'A run gives the model the prompt, instruction and tools, and ends `completed` with the text of a whole response that calls nothing.',
        reason: "This is the loop's plain job.",
        severity: 'wrong-result',
        enforcedBy: { charts: ['loop', 'request'] },
      },
      2: {
        capability: 'core',
        statement: 'A call that nothing forbids runs exactly once.',
        reason: 'A skipped call stalls the task, and a repeated one repeats its effect.',
        severity: 'unwanted-effect',
        enforcedBy: { charts: ['loop', 'tool-call'], invariants: ['no call runs twice'] },
      },
      3: {
        capability: 'core',
        statement: 'A tool runs only if the model named it, and with the very arguments that the model sent.',
        reason: 'Repaired or partial arguments do something that nobody asked for.',
        severity: 'unwanted-effect',
        enforcedBy: { charts: ['tool-call'], invariants: ['only what the model called runs'] },
      },
      4: {
        capability: 'core',
        statement: "A tool's output reaches the model in the next request, tied to its call.",
        reason: 'The model acts on what it believes happened.',
        severity: 'wrong-result',
        enforcedBy: { charts: ['loop', 'batch', 'tool-call'] },
      },
      5: {
        capability: 'core',
        statement: 'A call that the model was still writing when its response was cut never runs.',
        reason: 'Arguments that happen to parse may still be half of what was meant.',
        severity: 'unwanted-effect',
        enforcedBy: { charts: ['loop'], invariants: ['an unfinished call never runs'] },
      },
      6: {
        capability: 'core',
        statement: 'A response that was cut short, broke off or failed is never reported as `completed`.',
        reason: 'The host would take a fragment for the answer.',
        severity: 'wrong-result',
        enforcedBy: { charts: ['loop'], invariants: ['only a whole response completes a run'] },
      },
      7: {
        capability: 'core',
        statement:
          'Every call that stays in the conversation gets exactly one result, whatever became of it.',
        reason: 'The model must learn of each call, and the provider insists on it.',
        severity: 'wedged-conversation',
        enforcedBy: { charts: ['loop', 'batch'], functions: ['resultOf'] },
      },
      8: {
        capability: 'core',
        statement: 'A tool that fails is not run again unasked, and costs the calls beside it nothing.',
        reason: 'It may have had its effect before it failed.',
        severity: 'unwanted-effect',
        enforcedBy: { charts: ['tool-call'] },
      },
      9: {
        capability: 'core',
        statement: 'A run ends, within a bounded time and number of requests.',
        reason: 'A run that hangs or spins holds its host and spends its money.',
        severity: 'wedged-conversation',
        boundedByCase: true,
        enforcedBy: { charts: ['loop'] },
      },
      10: {
        capability: 'core',
        statement: 'Nothing runs, and nothing is asked, after a run has answered.',
        reason: 'The host believes that it is over.',
        severity: 'unwanted-effect',
        enforcedBy: { invariants: ['no effect after the run had ended'] },
      },
      11: {
        capability: 'core',
        statement: "A provider's error that is not overcome ends the run `failed`.",
        reason: 'A failure that reads as success is never looked into.',
        severity: 'wrong-result',
        enforcedBy: { charts: ['loop'] },
      },
      12: {
        capability: 'core',
        statement: 'No call vanishes silently because its id was used before.',
        reason: 'Models and proxies do reuse ids.',
        severity: 'wrong-result',
        enforcedBy: { functions: ['callIdFor'] },
      },
      13: {
        capability: 'core',
        statement: 'A refusal by the model is not retried, and is not reported as an empty success.',
        reason: 'Asking again costs money and gets the same answer.',
        severity: 'wrong-result',
        enforcedBy: { charts: ['loop'] },
      },
      14: {
        capability: 'loop.typed-stops',
        statement:
          'No call of a truncated or refused response runs, and after a truncation each of its calls gets a failed result that is not empty, and the run goes on.',
        reason: 'The calls before the cut were planned together with the lost ones.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      15: {
        capability: 'loop.typed-stops',
        statement:
          "A response without calls that is cut short, and any refusal, stops the run `provider-incomplete`, with the `reason` `max_output_tokens`, `content_filter` or `refusal`, or the provider's own word for it.",
        reason: 'The host needs to tell these from success and from each other.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      16: {
        capability: 'loop.reasoning-replay',
        statement:
          'Reasoning, signed, empty or redacted, is replayed in its order with the turn that it belongs to.',
        reason: 'Without it a reasoning model starts its thinking over after each tool.',
        severity: 'policy',
        enforcedBy: { functions: ['turns'] },
      },
      17: {
        capability: 'loop.pause',
        statement: 'A paused turn is sent back as it is, with no new prompt, and the run goes on.',
        reason: 'A pause is not an answer.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      18: {
        capability: 'spec.loop',
        statement: 'What a run asks for, and how it ends, is a path through the charts.',
        reason: 'The charts are the specification.',
        severity: 'policy',
        enforcedBy: { judges: ['search'] },
      },
    }),
    ...numbered('CANCEL', '1.0', {
      1: {
        capability: 'loop.cancellation',
        statement: 'Once a cancel is answered, no tool, approval, hook or model request starts.',
        reason: 'A user who says stop means before the next effect.',
        severity: 'policy',
        enforcedBy: {
          charts: ['loop', 'batch', 'tool-call'],
          invariants: ['no effect after the cancel was answered'],
        },
      },
      2: {
        capability: 'loop.cancellation',
        statement:
          'A cancelled run ends `cancelled`, also when it was waiting for the model, a retry, a tool, an approval or a hook.',
        reason: 'The host must not take it for a finished task or a fault.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      3: {
        capability: 'loop.prompt-cancel',
        statement: 'A cancelled run ends without waiting for a reply that may never come.',
        reason: 'Cancelling is how a user gets out of a hang.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      4: {
        capability: 'loop.prompt-cancel',
        statement: 'A run that is cancelled, or passes its deadline, closes its open request to the model.',
        reason: 'The provider goes on generating, and billing, for as long as someone listens.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
    }),
    ...numbered('EVENT', '1.0', {
      1: {
        capability: 'loop.events',
        statement:
          "A run's events open with `started` and close with one `finished` that agrees with its answer; a refused run sends only `refused`.",
        reason: 'A consumer needs to know where a run begins and ends.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      2: {
        capability: 'loop.events',
        statement:
          'Each call is announced by `tool-requested` and closed by one `tool-completed`, which claims success only if the tool succeeded.',
        reason: 'People and audits rely on the events.',
        severity: 'policy',
        enforcedBy: { host: 'Sending an event is an effect.' },
      },
      3: {
        capability: 'loop.events',
        statement:
          'Turns, retries, text and usage are reported as they happen, and a response without usage by the warning `usage-incomplete`.',
        reason: 'A host shows progress, and must drop the deltas of a failed attempt.',
        severity: 'policy',
        enforcedBy: { host: 'Sending an event is an effect.' },
      },
    }),
    ...numbered('EVENT', '1.1', {
      4: {
        capability: 'loop.events',
        statement:
          'In every run the events agree with what happened: turns count from 1, each retry and each response with its text and usage is reported, a call is shown with its arguments and as having succeeded if it did, and nothing follows `finished`.',
        reason: 'A log that is right only for a short, plain run cannot be audited.',
        severity: 'policy',
        enforcedBy: { host: 'Sending an event is an effect.' },
      },
    }),
  ],
};
