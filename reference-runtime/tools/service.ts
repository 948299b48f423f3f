import type { Service } from '../serve/service.js';

export const toolService: Service = async () => ({});
