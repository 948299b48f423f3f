import type { Service } from '../serve/service.js';

export const packService: Service = async () => ({});
