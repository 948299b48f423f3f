import { byteOrderMarkLosesText } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [byteOrderMarkLosesText, 'wire/byte-order-mark']);
