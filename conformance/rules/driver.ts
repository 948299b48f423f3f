import type { Driver } from '../suite/driver.js';

export const ruleDrivers: readonly Driver[] = [];
