import { fragmentIsSentBack } from '../../scenarios/replies.js';
import { reproduce } from '../../scenarios/reproduction.js';

await reproduce(import.meta.url, [
  fragmentIsSentBack,
  'core/early-end-in-text',
  'core/early-end-after-a-whole-block',
  'core/early-end-before-the-finish',
  'portable/sessions/attempts-are-not-joined',
]);
