import { editsUndoEachOther } from '../../scenarios/files.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [editsUndoEachOther, 'portable/files/two-edits-in-one-reply']);
