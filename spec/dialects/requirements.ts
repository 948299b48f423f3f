import type { DialectName } from '../../schemas/generated/index.js';
import type { Chapter } from '../kit/chapter.js';
import { numbered } from '../kit/requirement.js';
import { dialects } from './dialects.js';

const worksWith = (name: DialectName) =>
  ({
    capability: `dialect.${name}`,
    statement: `With the dialect of ${dialects[name].title}, a run sends only what the server accepts, and reads its text, calls and usage right.`,
    reason: "The server departs from OpenAI's API, and a client that assumes otherwise fails or miscounts.",
    severity: 'policy',
    enforcedBy: { host: 'It is about the bytes on a connection.' },
  }) as const;

export const dialectChapter: Chapter = {
  name: 'dialects',
  title: 'Dialects',
  summary: "Other vendors' servers for Chat Completions. A runtime is judged only on those that it declares.",
  charts: [],
  capabilities: {
    ...Object.fromEntries(
      Object.entries(dialects).map(([name, { title }]) => [
        `dialect.${name}`,
        `Works with ${title} when \`model.dialect\` names it.`,
      ]),
    ),
    'dialect.unnamed':
      'Reads the replies of compatible servers that bend the wire, without being told which server it is.',
    'dialect.trailing-slash': 'Accepts a base URL that ends in a slash.',
  },
  requirements: numbered('DIALECT', '1.1', {
    1: worksWith('openrouter'),
    2: worksWith('ollama'),
    3: worksWith('llama-cpp'),
    4: worksWith('mistral'),
    5: worksWith('deepseek'),
    6: worksWith('xai'),
    7: worksWith('groq'),
    8: worksWith('azure'),
    9: worksWith('gemini-chat'),
    10: worksWith('cerebras'),
    11: {
      capability: 'dialect.unnamed',
      statement:
        "Where a server bends the wire's rules but its meaning is plain, each call runs once with its own arguments, and the run ends.",
      reason:
        'Users point a harness at gateways and local servers, and cannot say how each departs from the wire.',
      severity: 'policy',
      enforcedBy: { host: 'It is about the bytes on a connection.' },
    },
    12: {
      capability: 'dialect.trailing-slash',
      statement: 'A base URL that ends in a slash gives the same path as one that does not.',
      reason: 'Vendors print their base URLs both ways, and many servers answer 404 to a doubled slash.',
      severity: 'policy',
      enforcedBy: { host: 'It is about the bytes on a connection.' },
    },
  }),
};
