import { findSandbox } from '../sandbox/index.js';
import type { Service } from '../serve/service.js';

export const toolService: Service = async () => {
  const { reason } = await findSandbox();
  return reason === undefined ? {} : { unsupported: { 'tools.confined-run': reason } };
};
