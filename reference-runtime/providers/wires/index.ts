// The registry. Every other list of wires in the runtime derives from it.
import type { WireName } from '../../../schemas/generated/index.js';
import type { WireDescription } from '../kit/wire-description.js';
import { anthropicMessages } from './anthropic-messages/description.js';
import { gemini } from './gemini/description.js';
import { openaiChat } from './openai-chat/description.js';
import { openaiResponses } from './openai-responses/description.js';

export const wireDescriptions = {
  'openai-responses': openaiResponses,
  'anthropic-messages': anthropicMessages,
  'openai-chat': openaiChat,
  gemini,
} satisfies Record<WireName, WireDescription>;

export const WIRES = Object.keys(wireDescriptions) as readonly WireName[];
