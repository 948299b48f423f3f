import type { Service } from '../serve/service.js';

export const shellService: Service = async () => ({});
