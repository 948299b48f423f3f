import { whyNoGemini } from '../../providers/wires/gemini/description.js';
import type { Service } from './service.js';

/** Declines the wire whose SDK is optional, where that is not installed. */
export const wireService: Service = async () => {
  const reason = whyNoGemini();
  return reason ? { unsupported: { 'wire.gemini': reason } } : {};
};
