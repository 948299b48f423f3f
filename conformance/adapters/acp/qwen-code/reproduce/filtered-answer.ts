import { filteredTextIsSuccess } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [filteredTextIsSuccess, 'core/filtered-text-is-no-answer']);
