import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { allowedAfterCancel } from '../../scenarios.js';
import { useWith } from '../plain-use.js';
import { released } from '../version.js';

// A permission gate during which the user aborts, and which then lets the call through.
const use = useWith(released, {
  extensionFactories: [(pi) => pi.on('tool_call', (_call, session) => void session.abort())],
});

await reproduce(use, ALL_WIRES, {
  ...allowedAfterCancel,
  alsoFails: [
    'sweep/everywhere-a-cancel-in-an-approval',
    'portable/hooks/cancel-during-a-hook',
    'portable/commands/allowed-after-a-cancel',
  ],
});
