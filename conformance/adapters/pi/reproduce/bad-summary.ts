import { brokenOffSummary, emptySummary } from '../../portable-scenarios.js';
import { ALL_WIRES, reproduce } from '../../reproduction.js';
import { useWith } from '../plain-use.js';
import { released } from '../version.js';

const use = useWith(released, { prompts: 3 });

await reproduce(use, ALL_WIRES, emptySummary);
await reproduce(use, ['openai-responses', 'openai-chat', 'gemini'], brokenOffSummary);
