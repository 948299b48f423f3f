import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const structuredOutput: Chapter = {
  name: 'structured-output',
  title: 'Structured output',
  summary: 'A run that must end with an object of a given schema.',
  charts: [],
  capabilities: {
    'loop.structured-output': 'Ends a run with a validated object, given through the `answer` tool.',
  },
  requirements: [
    ...numbered('ANSWER', '1.0', {
      1: {
        capability: 'loop.structured-output',
        statement:
          'Under an output schema the model is offered `answer`, and a valid call to it, which meets the hooks but needs no approval, completes the run with those arguments as its output.',
        reason: 'A tool call works alike on every wire.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      2: {
        capability: 'loop.structured-output',
        statement:
          'An answer that breaks the schema gets a failed result that names the field, and the run goes on.',
        reason: 'The host relies on the shape without checking it.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'] },
      },
      3: {
        capability: 'loop.structured-output',
        statement:
          'An ending in prose gets one reminder, with `answer` forced only from then on, and prose again stops the run `unstructured` with no output.',
        reason: 'Forcing it sooner would keep the model from working.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'] },
      },
      4: {
        capability: 'loop.structured-output',
        statement: 'Every call beside `answer` in one response is refused.',
        reason: 'The answer was written without their results.',
        severity: 'policy',
        enforcedBy: { charts: ['tool-call'] },
      },
      5: {
        capability: 'loop.structured-output',
        statement:
          'An output schema that is not for an object, or two tools of one name, `answer` included, refuses the run.',
        reason: 'No provider would take the request.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], functions: ['toolFault'] },
      },
    }),
  ],
};
