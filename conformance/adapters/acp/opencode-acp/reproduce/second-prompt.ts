import { promptBeforeDenialIsLost } from '../../scenarios/interruptions.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [promptBeforeDenialIsLost, 'portable/steering/is-no-approval']);
