// The registry. Every other list of wires in the runner derives from it.
import type { WireName } from '../../../schemas/generated/index.js';
import { withoutVersion } from '../kit/base-url.js';
import type { WireDescription } from '../kit/wire-description.js';
import { anthropicMessages } from './anthropic-messages/description.js';
import { gemini } from './gemini/description.js';
import { openaiChat } from './openai-chat/description.js';
import { openaiResponses } from './openai-responses/description.js';

export const wireDescriptions: Readonly<Record<WireName, WireDescription>> = {
  'openai-responses': openaiResponses,
  'anthropic-messages': anthropicMessages,
  'openai-chat': openaiChat,
  gemini,
};

export const WIRES = Object.keys(wireDescriptions) as readonly WireName[];

export const otherWire = (wire: WireName): WireName => wireDescriptions[wire].switchesTo;

/** The base URL of `wire` at the endpoint that has `baseUrl` for any wire. */
export const baseUrlFor = (wire: WireName, baseUrl: string): string =>
  withoutVersion(baseUrl) + wireDescriptions[wire].versionPath;
