import type { Service } from '../serve/service.js';

export const ruleService: Service = async () => ({});
