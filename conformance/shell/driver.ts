import type { Driver } from '../suite/driver.js';

export const shellDrivers: readonly Driver[] = [];
