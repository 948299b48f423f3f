import type { Driver } from './kit/driver.js';
import { loopDriver } from './loop/driver.js';
import { packDriver } from './packs/driver.js';
import { portableDriver } from './portable/driver.js';
import { ruleDriver } from './rule-repair/driver.js';
import { shellDriver } from './shell/driver.js';

export const drivers: readonly Driver[] = [loopDriver, portableDriver, packDriver, shellDriver, ruleDriver];
