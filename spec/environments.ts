import type { Environment } from './kit/environment.js';
import { loopEnvironments } from './loop/environments/index.js';
import { packEnvironments } from './packs/environments.js';
import { ruleEnvironments } from './rule-repair/environments.js';

export const environments: readonly Environment[] = [
  ...loopEnvironments,
  ...packEnvironments,
  ...ruleEnvironments,
];
