import { tmpdir } from 'node:os';
import { reproduce, type Scenario } from '../../../reproduction.js';
import { answer, callOf, done, wasTold } from '../../../scenario-parts.js';
import { using } from '../plain-use.js';

const timesOut = (fixture: string, command: string): Scenario => ({
  fixture: `portable/commands/${fixture}`,
  fault: `"${command}" had ended, and the model was told only that it timed out`,
  replies: [answer([callOf('shell', { command })]), done],
  shows: (_seen, _offered, requests) => wasTold('timed out', requests),
});

await reproduce(
  using({ workspace: tmpdir() }),
  ['openai-responses', 'openai-chat'],
  timesOut('failure-keeps-its-output', 'echo broken; sleep 1; exit 3'),
  timesOut('runs-once-in-the-workspace', 'printf no-line-end'),
  timesOut('cancel-keeps-a-finished-command', 'printf receipt'),
);
