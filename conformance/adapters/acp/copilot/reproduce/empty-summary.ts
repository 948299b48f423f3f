import { reproduce } from '../../../acp-reproduction.js';
import { emptySummaryIsSentBack } from '../../../acp-work-scenarios.js';

await reproduce(import.meta.url, emptySummaryIsSentBack);
