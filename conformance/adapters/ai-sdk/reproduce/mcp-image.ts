import { imageAsText, reproduceWithServer } from '../../mcp-scenarios.js';
import { connect } from '../plain-use.js';

await reproduceWithServer(connect, ['openai-chat'], imageAsText);
