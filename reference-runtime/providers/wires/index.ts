import type { WireName } from '../../../schemas/generated/index.js';
import { exchange } from '../kit/exchange.js';
import { withFallbacks } from '../kit/fallbacks.js';
import { requestWriter } from '../kit/request-json.js';
import type { Endpoint, Wire } from '../kit/wire.js';

// Each SDK takes a tenth of a second or more to load, so a run pays only for its own.
const dialects = {
  'openai-responses': async () => (await import('./openai-responses/index.js')).responses,
  'openai-chat': async () => (await import('./openai-chat/index.js')).chat,
  'anthropic-messages': async () => (await import('./anthropic-messages/index.js')).messages,
};
const loaded: { [Name in WireName]?: ReturnType<(typeof dialects)[WireName]> } = {};

export async function openWire(name: WireName, endpoint: Endpoint): Promise<Wire> {
  loaded[name] ??= dialects[name]();
  const dialect = await loaded[name];
  const jsonOf = requestWriter(dialect);
  return withFallbacks((request) => exchange(dialect, endpoint, request, jsonOf));
}
