import { QUOTED_WITHOUT_LINK, quoted, recorded, rulesOf } from './rule.js';

export const openaiRules = rulesOf('openai', {
  toolName: {
    requirement: 'WIRE-6',
    refusedWhen:
      'A tool\'s name is empty, has a character other than letters, digits, "_" and "-", or is too long.',
    remedy: 'Use only letters, digits, "_" and "-": at most 64 on Chat Completions, and 128 on Responses.',
    evidence: quoted('openai/codex#46188'),
  },
  strictToolSchema: {
    requirement: 'WIRE-6',
    refusedWhen: "A strict tool's schema has an open object or an optional property.",
    remedy:
      'Close every object with additionalProperties: false and require every property, or turn strict off.',
    evidence: QUOTED_WITHOUT_LINK,
  },
  strictOutputSchema: {
    requirement: 'WIRE-7',
    refusedWhen: 'A strict output schema has an open object or an optional property.',
    remedy:
      'Close every object with additionalProperties: false and require every property, or turn strict off.',
    evidence: QUOTED_WITHOUT_LINK,
  },
  callNameCharacters: {
    requirement: 'WIRE-4',
    refusedWhen: 'The name of a call in the history has a character other than letters, digits, "_" and "-".',
    remedy: 'Replay the call under a name that has only letters, digits, "_" and "-".',
    evidence: quoted('openai/codex#24369'),
    since: '1.1',
  },
  temperature: {
    requirement: 'WIRE-7',
    refusedWhen: 'The temperature is under 0 or over 2.',
    remedy: 'Use a temperature from 0 to 2.',
    evidence: recorded(
      "pydantic-ai's test_openai_responses_model_http_error; the range is from the SDK's types",
    ),
    since: '1.1',
  },
});
