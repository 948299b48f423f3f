import { reproduce } from '../../reproduction.js';
import { blockedPrompt, errorEvents } from '../../scenarios.js';
import { useWith } from '../plain-use.js';
import { released } from '../version.js';

await reproduce(useWith(released), ['gemini'], ...errorEvents, blockedPrompt);
