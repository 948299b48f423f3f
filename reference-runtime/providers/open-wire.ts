import type { WireName } from '../../schemas/generated/index.js';
import type { WireCodec } from './kit/codec.js';
import { exchange } from './kit/exchange.js';
import { withFallbacks } from './kit/fallbacks.js';
import type { Endpoint, Wire } from './kit/wire.js';
import { wireDescriptions } from './wires/index.js';

const loaded: Partial<Record<WireName, Promise<WireCodec>>> = {};

export async function openWire(name: WireName, endpoint: Endpoint): Promise<Wire> {
  loaded[name] ??= wireDescriptions[name].load();
  const codec = await loaded[name];
  return withFallbacks((request) => exchange(codec, endpoint, request));
}
