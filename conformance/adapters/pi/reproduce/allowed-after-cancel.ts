import { reproduce } from '../../reproduction.js';
import { allowedAfterCancel } from '../../scenarios.js';
import { useWith } from '../plain-use.js';

// A permission gate during which the user aborts, and which then lets the call through.
const use = useWith({
  extensionFactories: [(pi) => pi.on('tool_call', (_call, session) => void session.abort())],
});

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], allowedAfterCancel);
