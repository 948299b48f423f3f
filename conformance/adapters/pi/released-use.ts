// This is not in plain-use.ts, because pi-current loads that file and does not have this version's package.
import type { PlainUse } from '../reproduction.js';
import { useWith } from './plain-use.js';
import { released } from './version.js';

export const use: PlainUse = useWith(released);
