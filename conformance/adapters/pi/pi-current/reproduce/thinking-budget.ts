import { noRoomToThink } from '../../../portable-scenarios.js';
import { reproduce } from '../../../reproduction.js';
import { useWith } from '../../plain-use.js';
import { current } from '../version.js';

await reproduce(useWith(current), ['anthropic-messages'], noRoomToThink);
