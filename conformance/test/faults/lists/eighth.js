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
];
