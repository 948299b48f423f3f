import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { answer, call, done, refusedFor, text, wasTold } from '../../scenario-parts.js';
import { using } from '../plain-use.js';

await reproduce(using({ summariseAt: 50_000 }), ALL_WIRES, {
  fixture: 'portable/compaction/overflow-after-a-call',
  fault: 'the provider found a request too long, and after the summary the next one had no messages',
  replies: [answer([call()]), { kind: 'rejection', status: 400, overflow: true }, done],
  summary: answer([text('<observations>\nThe file was written.\n</observations>')]),
  // On Responses the scripted model does not refuse the empty request.
  shows: (seen, _offered, requests) =>
    refusedFor(/empty array|at least one message|contents is not specified/)(seen) ||
    (requests.length === 3 && !wasTold('task 1', requests) && seen.told.length === 0),
});
