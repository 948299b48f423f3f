import { reproduce } from '../../../reproduction.js';
import { answer, callOf, done, refusedFor } from '../../../scenario-parts.js';
import { use } from '../../plain-use.js';

await reproduce(use, ['openai-responses', 'anthropic-messages'], {
  fixture: 'gate/names-of-the-language',
  fault: 'a call to "constructor" was sent back without its name, and the provider refused the request',
  replies: [answer([callOf('constructor', {})]), done],
  shows: refusedFor(/name/),
});
