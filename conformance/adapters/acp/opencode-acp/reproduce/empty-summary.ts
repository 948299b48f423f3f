import { reproduce } from '../../../acp-reproduction.js';
import { emptySummaryIsAccepted } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, emptySummaryIsAccepted);
