import { reproduce } from '../../reproduction.js';
import { brokenArgumentsRun, unclosedArguments } from '../../scenarios.js';
import { useWith } from '../plain-use.js';
import { released } from '../version.js';

const use = useWith(released);

await reproduce(use, ['openai-responses', 'anthropic-messages', 'openai-chat'], brokenArgumentsRun);
await reproduce(use, ['openai-responses', 'openai-chat'], unclosedArguments);
