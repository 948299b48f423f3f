// The registry. Every other list of wires in the runner derives from it.
import type { WireName } from '../../../schemas/generated/index.js';
import { withoutVersion } from '../kit/base-url.js';
import type { Route } from '../kit/provider-wire.js';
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

/** What a request's path asks for. */
export interface Target {
  readonly wire: WireName;
  readonly route: Route;
}

export function targetOf(path: string): Target | undefined {
  for (const wire of WIRES) {
    const route = wireDescriptions[wire].route(path);
    if (route) return { wire, route };
  }
  return undefined;
}

export const otherWire = (wire: WireName): WireName => wireDescriptions[wire].switchesTo;

/** The base URL of `wire` at the endpoint that has `baseUrl` for any wire. */
export const baseUrlFor = (wire: WireName, baseUrl: string): string =>
  withoutVersion(baseUrl) + wireDescriptions[wire].versionPath;
