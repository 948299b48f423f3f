import { blankTextIsSentBack } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [blankTextIsSentBack, 'core/blank-text-beside-a-call']);
