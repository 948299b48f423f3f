import type { WireName } from '../../schemas/generated/index.js';
import { dialects } from '../../spec/dialects/dialects.js';
import type { WireCodec } from './kit/codec.js';
import { exchange } from './kit/exchange.js';
import { withFallbacks } from './kit/fallbacks.js';
import { withRenaming } from './kit/renaming.js';
import type { Endpoint, Wire } from './kit/wire.js';
import { wireDescriptions } from './wires/index.js';

const loaded: Partial<Record<WireName, Promise<WireCodec>>> = {};

export async function openWire(name: WireName, endpoint: Endpoint): Promise<Wire> {
  loaded[name] ??= wireDescriptions[name].load();
  const codec = await loaded[name];
  const dialect = endpoint.dialect ? dialects[endpoint.dialect] : {};
  const send: Wire = (request) => exchange(codec, endpoint, request, dialect);
  return withFallbacks(withRenaming(send, wireDescriptions[name], dialect));
}
