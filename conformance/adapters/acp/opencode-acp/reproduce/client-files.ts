import { unofferedMethodIsCalled } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [unofferedMethodIsCalled, 'acp/edit-without-client-files']);
