import { reproduce } from '../../../reproduction.js';
import { hiddenRefusal } from '../../../scenarios.js';
import { useWith } from '../../plain-use.js';
import { current } from '../version.js';

await reproduce(useWith(current), ['openai-chat'], hiddenRefusal);
