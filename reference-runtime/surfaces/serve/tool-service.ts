import { findSandbox } from '../../tools/sandbox/index.js';
import type { Service } from './service.js';

export const toolService: Service = async () => {
  const { reason } = await findSandbox();
  return reason === undefined ? {} : { unsupported: { 'tools.confined-run': reason } };
};
