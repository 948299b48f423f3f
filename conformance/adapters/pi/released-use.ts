// Apart from plain-use.ts, which pi-current loads without this version's package.
import type { PlainUse } from '../reproduction.js';
import { useWith } from './plain-use.js';
import { released } from './version.js';

export const use: PlainUse = useWith(released);
