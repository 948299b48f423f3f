import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const retries: Chapter = {
  name: 'retries',
  title: 'Retries',
  summary: 'Which failures of the provider are tried again, and when.',
  charts: ['request'],
  capabilities: {
    'loop.retry': 'Transient failures of the provider are retried.',
    'loop.stream-retry':
      'A stream that fails after HTTP 200 is retried too, with a back-off that can be set.',
    'loop.exact-back-off': 'No jitter makes the wait before a retry shorter.',
  },
  requirements: [
    ...numbered('RETRY', '1.0', {
      1: {
        capability: 'loop.retry',
        statement:
          'After HTTP 408, 429 or 5xx, or a connection lost before the response began, the same request is sent again.',
        reason: 'These pass by themselves.',
        severity: 'policy',
        enforcedBy: { charts: ['request'] },
      },
      2: {
        capability: 'loop.retry',
        statement: 'A request that the provider refuses for good is not sent again.',
        reason: 'It would be refused again.',
        severity: 'policy',
        enforcedBy: { charts: ['request'] },
      },
      3: {
        capability: 'loop.retry',
        statement: 'A request is retried at most `max_retries` times, and then the run fails.',
        reason: 'An outage must not hold a run for ever.',
        severity: 'policy',
        enforcedBy: { charts: ['request'] },
      },
      4: {
        capability: 'loop.retry',
        statement: 'A retry waits at least as long as `retry-after` asks.',
        reason: 'Coming back sooner prolongs a rate limit.',
        severity: 'policy',
        enforcedBy: { charts: ['request'], functions: ['backOffMs'] },
      },
      5: {
        capability: 'loop.stream-retry',
        statement:
          'A stream that is reset, ends early, falls silent or reports a transient error before any output is sent again, and nothing of it is kept.',
        reason: 'Most failures of a long response come after HTTP 200.',
        severity: 'policy',
        enforcedBy: { charts: ['request'] },
      },
      6: {
        capability: 'loop.stream-retry',
        statement:
          'An error that a stream reports after output, or that is not transient, fails the run without a retry.',
        reason: 'The provider has judged the request itself.',
        severity: 'policy',
        enforcedBy: { charts: ['request'] },
      },
      7: {
        capability: 'loop.stream-retry',
        statement:
          'The wait before a retry starts at `back_off_ms` and doubles, up to 8 seconds; a jitter may shorten it, except under `loop.exact-back-off`.',
        reason: 'Clients that return at once keep a provider down.',
        severity: 'policy',
        enforcedBy: { charts: ['request'], functions: ['backOffMs'] },
      },
    }),
    ...numbered('RETRY', '1.1', {
      20: {
        capability: 'spec.loop',
        statement:
          'The header `x-should-retry` decides whether a request is sent again, whatever its status.',
        reason: "The provider knows best, and both OpenAI's and Anthropic's SDKs obey it first.",
        severity: 'policy',
        enforcedBy: { charts: ['request'] },
      },
    }),
  ],
};
