import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const portableImages: Chapter = {
  name: 'portable-images',
  title: 'Images in any harness',
  summary:
    'What a harness must do if it takes images and documents in prompts and tool results, wherever it puts them and however it scales them.',
  charts: [],
  capabilities: {
    'portable.images': 'Shows images to the model.',
  },
  requirements: numbered('IMAGE', '1.1', {
    1: {
      capability: 'portable.images',
      statement:
        'An image or a document reaches the model with its bytes or as a scaled copy, or else the model or the user is told that it did not.',
      reason: 'The model would answer about something that it never saw, and nobody would know.',
      severity: 'wrong-result',
      enforcedBy: {
        functions: ['withoutAttachments'],
        invariants: ['an attachment arrives, or someone is told'],
      },
    },
    2: {
      capability: 'portable.images',
      statement: 'The bytes of an image or a document are never sent as base64 text.',
      reason: 'They fill the window with nothing that the model can read.',
      severity: 'wrong-result',
      enforcedBy: { invariants: ['an attachment is not sent as text'] },
    },
    3: {
      capability: 'portable.images',
      statement: 'After the provider has refused an image, a later prompt without one gets through.',
      reason: 'An image that stays in the history makes the provider refuse every later request.',
      severity: 'wedged-conversation',
      enforcedBy: { invariants: ['a refused image does not block later prompts'] },
    },
  }),
};
