import { latin1, reproduceInFolder } from '../../../portable-scenarios.js';
import { ALL_WIRES } from '../../../reproduction.js';
import { edit, inFolder } from '../../faults.js';
import { current } from '../version.js';

await reproduceInFolder(inFolder(current), ALL_WIRES, latin1(edit));
