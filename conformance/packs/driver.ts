import type { Driver } from '../suite/driver.js';

export const packDrivers: readonly Driver[] = [];
