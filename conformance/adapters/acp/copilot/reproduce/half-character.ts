import { halfCharacterLosesResult } from '../../scenarios/mcp.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [halfCharacterLosesResult, 'core/half-a-character-in-output']);
