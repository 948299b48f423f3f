import type { WireDescription } from '../../providers/kit/wire-description.js';
import { wireDescriptions } from '../../providers/wires/index.js';
import type { Service } from './service.js';

/** Declines each wire that cannot be used here. */
export const wireService: Service = async () => {
  const unsupported: Record<string, string> = {};
  for (const [name, wire] of Object.entries<WireDescription>(wireDescriptions)) {
    const reason = wire.whyUnavailable?.();
    if (reason) unsupported[`wire.${name}`] = reason;
  }
  return { unsupported };
};
