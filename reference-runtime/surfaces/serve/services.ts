import { packService } from './pack-service.js';
import { ruleService } from './rule-service.js';
import type { Service } from './service.js';
import { shellService } from './shell-service.js';
import { toolService } from './tool-service.js';
import { wireService } from './wire-service.js';

export const services: readonly Service[] = [
  wireService,
  toolService,
  packService,
  shellService,
  ruleService,
];
