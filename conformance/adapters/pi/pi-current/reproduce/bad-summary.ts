import { emptySummary } from '../../../portable-scenarios.js';
import { ALL_WIRES, reproduce } from '../../../reproduction.js';
import { useWith } from '../../plain-use.js';
import { current } from '../version.js';

await reproduce(useWith(current, { prompts: 3 }), ALL_WIRES, emptySummary);
