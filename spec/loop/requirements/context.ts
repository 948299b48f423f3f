import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const context: Chapter = {
  name: 'context',
  title: 'Skills and memories',
  summary: 'The instruction holds a line for each, and the model loads the rest when it needs it.',
  charts: [],
  capabilities: {
    'context.skills': 'Offers skills from `SKILL.md` files, and loads one on request.',
    'context.memories': 'Offers notes from earlier work, which a run can read and cannot change.',
  },
  requirements: [
    ...numbered('SKILL', '1.0', {
      1: {
        capability: 'context.skills',
        statement: "The instruction holds each skill's name and description, and not its body.",
        reason: 'Many skills then cost little until one is used.',
        severity: 'policy',
        enforcedBy: { functions: ['instructionsOf'] },
      },
      2: {
        capability: 'context.skills',
        statement:
          '`skill` returns the body of the named skill without its front matter and without approval, and fails for any other name.',
        reason: 'The body is what the model is to follow.',
        severity: 'policy',
        enforcedBy: { functions: ['skillBody'] },
      },
      3: {
        capability: 'context.skills',
        statement:
          'A skill that is saved with a byte-order mark, CRLF line ends or further front-matter keys reads as its plain twin does.',
        reason: 'Editors and other products write such files, and the skill would vanish without a word.',
        severity: 'policy',
        enforcedBy: { host: 'It is about reading a file.' },
      },
      4: {
        capability: 'context.skills',
        statement: 'With no skills, no `skill` tool is offered.',
        reason: 'A tool that can only fail wastes turns.',
        severity: 'policy',
        enforcedBy: { functions: ['offerOf'] },
      },
      5: {
        capability: 'context.skills',
        statement: "A child has its parent's skills.",
        reason: 'It does a part of the same work.',
        severity: 'policy',
        enforcedBy: { functions: ['childSetup'] },
      },
    }),
    ...numbered('MEMORY', '1.0', {
      1: {
        capability: 'context.memories',
        statement:
          'The instruction holds the id and summary of each active memory, and nothing of any other; `started` lists every id.',
        reason: 'A decision that was overturned must not steer the run, and must not vanish from the record.',
        severity: 'policy',
        enforcedBy: { functions: ['instructionsOf'] },
      },
      2: {
        capability: 'context.memories',
        statement:
          '`recall` returns the body of an active memory, and fails for any other, with the word `superseded` or `rejected` if that is its state.',
        reason: 'Each of the three calls for another next step.',
        severity: 'policy',
        enforcedBy: { functions: ['recall'] },
      },
      3: {
        capability: 'context.memories',
        statement: 'Memories bring the one tool `recall`, and an empty set brings none.',
        reason: 'A model that could write them could instruct every later run.',
        severity: 'policy',
        enforcedBy: { functions: ['offerOf'] },
      },
      4: {
        capability: 'context.memories',
        statement:
          'A repeated id, an empty summary, a `supersedes` that names no other memory, or a control or bidirectional character refuses the run.',
        reason: 'Part of a set may say the opposite of the whole, and hidden characters defeat a review.',
        severity: 'policy',
        enforcedBy: { charts: ['loop'], functions: ['memoryFaults'] },
      },
    }),
  ],
};
