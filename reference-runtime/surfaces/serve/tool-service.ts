import { findSandbox } from '../../tools/sandbox/index.js';
import type { Service } from './service.js';

export const toolService: Service = async () => {
  const { reason } = await findSandbox();
  const unconfined =
    reason === undefined ? undefined : { 'tools.confined-run': reason, 'portable.commands': reason };
  return { unsupported: unconfined };
};
