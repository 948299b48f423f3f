import {
  dottedName,
  forgottenSession,
  illegalName,
  imageAsText,
  longName,
  PIXEL,
  reproduceWithServer,
  schemaWithReferences,
} from '../../mcp-scenarios.js';
import { ALL_WIRES } from '../../reproduction.js';
import { connect } from '../plain-use.js';

await reproduceWithServer(connect, ALL_WIRES, illegalName, longName, forgottenSession);
await reproduceWithServer(connect, ['openai-responses', 'anthropic-messages', 'openai-chat'], dottedName);
await reproduceWithServer(connect, ['gemini'], schemaWithReferences);
await reproduceWithServer(connect, ['openai-responses', 'gemini'], imageAsText);
// A result on this wire can hold nothing but text.
await reproduceWithServer(connect, ['openai-chat'], {
  ...imageAsText,
  shows: (_seen, _offered, requests) => requests.at(-1)?.text.includes(PIXEL) === true,
});
