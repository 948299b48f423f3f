import { deadServer, forgottenSession, reproduceWithServer } from '../../mcp-scenarios.js';
import { connect } from '../plain-use.js';

await reproduceWithServer(connect, ['openai-responses', 'openai-chat'], deadServer, forgottenSession);
