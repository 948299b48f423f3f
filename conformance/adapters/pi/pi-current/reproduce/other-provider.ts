import { punctuatedIds } from '../../../follow-up-scenarios.js';
import { reproduce } from '../../../reproduction.js';
import { acrossProviders } from '../../faults.js';
import { current } from '../version.js';

await reproduce(acrossProviders(current), ['openai-chat', 'gemini'], punctuatedIds);
