import { lostResult } from '../../../portable-scenarios.js';
import { reproduce } from '../../../reproduction.js';
import { answer, call, done } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

const wires = ['openai-responses', 'openai-chat'] as const;

await reproduce(
  using({ prompts: 2, interruption: 'abort' }),
  wires,
  lostResult('portable/mcp-calls/cancel-keeps-a-finished-result', 'a cancel'),
);
await reproduce(
  using({ prompts: 2, interruption: 'hang' }),
  wires,
  lostResult('portable/sessions/finished-call-of-a-killed-round', 'the run was given up'),
  {
    fixture: 'portable/sessions/killed-in-a-call',
    alsoFails: ['portable/sessions/killed-in-the-first-turn', 'portable/sessions/killed-twice'],
    fault: 'a call had started when the run was given up, and the session has no trace of it',
    replies: [answer([call()]), done],
    shows: ({ ran, told, returned }) => ran.length === 1 && returned?.text === 'Done.' && told.length === 0,
  },
);
