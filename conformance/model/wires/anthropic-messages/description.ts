import { isCommonReply, routeAt, type WireDescription } from '../../kit/wire-description.js';

export const anthropicMessages: WireDescription = {
  title: 'Messages',
  letter: 'M',
  since: '1.0',
  versionPath: '/v1',
  refusedImage: 'Could not process image',
  switchesTo: 'openai-responses',
  substitutes: { 'content-filter': 'refusal' },
  canSend: isCommonReply,
  route: routeAt('/v1/messages'),
  load: async () => (await import('./index.js')).wire,
};
