// What both packages of the library have, and both lack.
import type { RequestClassRule, Roles } from 'harness-spec/adapter';
import { declined } from '../library.js';

export const supported = [
  'wire.openai-responses',
  'wire.anthropic-messages',
  'wire.openai-chat',
  'wire.gemini',
  'loop.cancellation',
  'loop.follow-up',
  'loop.stable-prefix',
  'dialect.trailing-slash',
  'loop.wire-switch',
  'loop.reasoning-replay',
  'loop.feedback',
  'loop.argument-feedback',
  'loop.unreported-usage',
  'loop.retry',
  'loop.stream-retry',
  'approval.ask',
  'approval.reasons',
  'portable.hooks',
  'portable.compaction',
  'portable.steering',
  'portable.sessions',
  'portable.files',
  'portable.commands',
  'portable.images',
];

export const unsupported = {
  'spec.loop': 'It has a loop of its own.',
  'loop.events': 'Its session events are not the events of this spec.',
  'loop.prompt-cancel': 'It hands the abort signal to a running tool, and waits for the tool.',
  'loop.typed-stops': 'It gives stop reasons, but does not tell the model of a truncation.',
  'loop.exact-back-off':
    "Its inner layer of retries is the provider's client, which shortens each wait at random.",
  'loop.pause': 'It reads a paused turn as a finished one.',
  ...declined(
    'A session has no ceilings.',
    'loop.turn-ceiling',
    'loop.token-ceiling',
    'loop.spend-ceiling',
    'loop.deadline',
  ),
  'loop.unpriced': 'It prices runs, but has no unknown cost: a model without prices costs 0.',
  'loop.gates': "It sets no limit on the size of a custom tool's arguments or results.",
  'loop.batching': 'It runs the calls of a response all together or all in turn.',
  'loop.compaction': 'It compacts by rules of its own.',
  ...declined('A session takes no output schema.', 'loop.structured-output', 'portable.structured-output'),
  'portable.delegation': 'It has no sub-agents. One of its example extensions adds them.',
  ...declined(
    'An approval is an extension that holds a call; what to ask about, and what no answer means, is up to it.',
    'approval.ceiling',
    'approval.deny-by-default',
    'approval.never-silent',
  ),
  'approval.deferred': 'An approval is awaited inside the run.',
  ...declined(
    'Its extensions have other points and rules: they have no time limit, and may rewrite arguments.',
    'hooks.points',
    'hooks.call',
    'hooks.stop',
  ),
};

/** A cut inside a turn gets a second summary, which may quote nothing but the prompt. */
export const request_classes: RequestClassRule[] = [
  { class: 'summary', when: { instructions: { contains: 'context summarization assistant' } } },
];

export const roles: Roles = {
  read: { tool: 'read', arguments: { path: '{{path}}' } },
  edit: {
    tool: 'edit',
    arguments: { path: '{{path}}', edits: [{ oldText: '{{old}}', newText: '{{new}}' }] },
  },
  write: { tool: 'write', arguments: { path: '{{path}}', content: '{{content}}' } },
  shell: { tool: 'bash', arguments: { command: '{{command}}' } },
};
