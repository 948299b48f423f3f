import { findSandbox } from '../../tools/sandbox/index.js';
import type { Service } from './service.js';

const NOT_BUILT = { 'portable.steering': 'The loop takes no message during a run yet.' };

export const toolService: Service = async () => {
  const { reason } = await findSandbox();
  const unconfined =
    reason === undefined ? undefined : { 'tools.confined-run': reason, 'portable.commands': reason };
  return { unsupported: { ...NOT_BUILT, ...unconfined } };
};
