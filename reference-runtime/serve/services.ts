import { packService } from '../packs/service.js';
import { ruleService } from '../rules/service.js';
import { shellService } from '../shell/service.js';
import { toolService } from '../tools/service.js';
import type { Service } from './service.js';

export const services: readonly Service[] = [toolService, packService, shellService, ruleService];
