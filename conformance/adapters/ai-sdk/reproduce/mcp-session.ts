import { forgottenSession, reproduceWithServer } from '../../mcp-scenarios.js';
import { ALL_WIRES } from '../../reproduction.js';
import { connect } from '../plain-use.js';

await reproduceWithServer(connect, ALL_WIRES, forgottenSession);
