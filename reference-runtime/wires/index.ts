import type { WireName } from '../../schemas/generated/index.js';
import { conceding } from './concessions.js';
import { exchange } from './exchange.js';
import { requestWriter } from './request-json.js';
import type { Endpoint, Wire } from './wire.js';

// Each SDK takes a tenth of a second or more to load, so a run pays only for its own.
const dialects = {
  'openai-responses': async () => (await import('./openai-responses.js')).responses,
  'openai-chat': async () => (await import('./openai-chat.js')).chat,
  'anthropic-messages': async () => (await import('./anthropic-messages.js')).messages,
};
const loaded: { [Name in WireName]?: ReturnType<(typeof dialects)[WireName]> } = {};

export async function openWire(name: WireName, endpoint: Endpoint): Promise<Wire> {
  loaded[name] ??= dialects[name]();
  const dialect = await loaded[name];
  const jsonOf = requestWriter(dialect);
  return conceding((request) => exchange(dialect, endpoint, request, jsonOf));
}
