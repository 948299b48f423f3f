// Faults that survived a fresh list. The suite caught the rest of those lists as it was.
import { fault } from '../fault.js';

export default [
  fault(
    'messages-default-max-tokens-is-a-cap',
    ['wire.anthropic-messages', 'loop.token-ceiling'],
    ['max_tokens: maxTokens ?? 4096,', 'max_tokens: Math.min(maxTokens ?? 4096, 4096),'],
  ),
  fault(
    'reasoning-tokens-are-counted-twice',
    ['loop.token-ceiling'],
    [
      'output: completion_tokens, ...cache };',
      'output: completion_tokens + (chunk.usage.completion_tokens_details?.reasoning_tokens ?? 0), ...cache };',
    ],
  ),
  fault(
    'truncated-turn-skips-the-ceilings',
    ['loop.token-ceiling'],
    ['remember(run, reply); checkCeilings(run);', 'remember(run, reply);'],
    [
      "if (wasCut) closeOpenCalls(run, 'the response was truncated');",
      "if (!wasCut) checkCeilings(run);\n    if (wasCut) closeOpenCalls(run, 'the response was truncated');",
    ],
  ),
  fault(
    'finished-comes-before-open-calls-are-closed',
    ['loop.events', 'loop.token-ceiling'],
    [
      "closeOpenCalls(run, `the run ended (${ending.stop.kind})`); host.emit({ kind: 'finished', stop: ending.stop, turns: totals.turns });",
      "host.emit({ kind: 'finished', stop: ending.stop, turns: totals.turns }); closeOpenCalls(run, `the run ended (${ending.stop.kind})`);",
    ],
  ),
  fault(
    'chat-temperature-clamped-to-one',
    ['loop.sampling'],
    [
      'temperature: sampling.temperature, top_p: sampling.top_p, max_completion_tokens',
      'temperature: sampling.temperature && Math.min(sampling.temperature, 1), top_p: sampling.top_p, max_completion_tokens',
    ],
  ),
  fault(
    'usage-read-only-from-a-chunk-without-choices',
    ['loop.unreported-usage'],
    ['if (chunk.usage) {', 'if (chunk.usage && chunk.choices.length === 0) {'],
  ),
  fault(
    'anthropic-closed-block-counts-as-a-whole-reply',
    ['wire.anthropic-messages'],
    [
      "if (type === 'message_stop') reply.whole = true;",
      "if (type === 'content_block_start') reply.whole = false; if (type === 'message_stop' || type === 'content_block_stop') reply.whole = true;",
    ],
  ),
  fault(
    'object-result-reduced-to-its-content-field',
    [],
    [
      "typeof output === 'string' ? output : JSON.stringify(output);",
      "typeof output === 'string' ? output : typeof output?.content === 'string' ? output.content : JSON.stringify(output);",
    ],
  ),
  fault(
    'structured-failure-becomes-object-object',
    ['loop.feedback'],
    [
      "const text = typeof output === 'string' ? output :",
      "const text = failed || typeof output === 'string' ? String(output) :",
    ],
  ),
  fault(
    'cancel-waits-for-an-error-body',
    ['loop.cancellation', 'loop.prompt-cancel'],
    [
      'const silence = new AbortController();',
      "const silence = new AbortController(); const relay = () => silence.abort(); run.signal.addEventListener('abort', relay);",
    ],
    ['signal: AbortSignal.any([run.signal, silence.signal]),', 'signal: silence.signal,'],
    ['if (!response.ok) {', "if (!response.ok) { run.signal.removeEventListener('abort', relay);"],
    ['clearTimeout(idle);', "clearTimeout(idle); run.signal.removeEventListener('abort', relay);"],
  ),
];
