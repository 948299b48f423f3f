import { isCommonReply, routeAt, type WireDescription } from '../../kit/wire-description.js';

export const openaiChat: WireDescription = {
  title: 'Chat Completions',
  letter: 'C',
  since: '1.0',
  versionPath: '/v1',
  refusedImage:
    "You uploaded an unsupported image. Please make sure your image has of one the following formats: ['png', 'jpeg', 'gif', 'webp'].",
  switchesTo: 'anthropic-messages',
  substitutes: { paused: 'complete' },
  canSend: isCommonReply,
  route: routeAt('/v1/chat/completions'),
  load: async () => (await import('./index.js')).wire,
};
