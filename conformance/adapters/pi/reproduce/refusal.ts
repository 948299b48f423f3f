import { reproduce } from '../../reproduction.js';
import { hiddenRefusal } from '../../scenarios.js';
import { useWith } from '../plain-use.js';
import { released } from '../version.js';

const use = useWith(released);

await reproduce(use, ['openai-chat'], hiddenRefusal);
