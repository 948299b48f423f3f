import { loopDriver } from '../loop/driver.js';
import { packDriver } from '../packs/driver.js';
import { ruleDrivers } from '../rules/driver.js';
import { shellDrivers } from '../shell/driver.js';
import type { Driver } from './driver.js';

export const drivers: readonly Driver[] = [loopDriver, packDriver, ...shellDrivers, ...ruleDrivers];
