import {
  dottedName,
  forgottenSession,
  illegalName,
  imageAsText,
  longName,
  reproduceWithServer,
  schemaWithReferences,
} from '../../mcp-scenarios.js';
import { ALL_WIRES } from '../../reproduction.js';
import { connect } from '../plain-use.js';

await reproduceWithServer(connect, ALL_WIRES, illegalName, longName, forgottenSession);
await reproduceWithServer(connect, ['openai-responses', 'anthropic-messages', 'openai-chat'], dottedName);
await reproduceWithServer(connect, ['gemini'], schemaWithReferences);
await reproduceWithServer(connect, ['openai-responses', 'gemini'], imageAsText);
