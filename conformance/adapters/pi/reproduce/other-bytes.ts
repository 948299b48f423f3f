import { latin1, mixedLineEnds, reproduceInFolder } from '../../portable-scenarios.js';
import { ALL_WIRES } from '../../reproduction.js';
import { edit, inFolder } from '../faults.js';
import { released } from '../version.js';

await reproduceInFolder(inFolder(released), ALL_WIRES, latin1(edit));
await reproduceInFolder(inFolder(released), ALL_WIRES, mixedLineEnds(edit));
