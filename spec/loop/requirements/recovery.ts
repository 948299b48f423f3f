import type { Chapter } from '../../kit/chapter.js';
import { numbered } from '../../kit/requirement.js';

export const recovery: Chapter = {
  name: 'recovery',
  title: 'Recovery',
  summary: 'Going on when the window overflows, when compaction comes again, and when the model is stuck.',
  charts: [],
  capabilities: {
    'loop.overflow-recovery': 'Shortens a conversation that the provider finds too long, and asks again.',
    'loop.repeated-compaction': 'Keeps the earlier summary, loaded skills and the prompt through compaction.',
    'loop.no-progress': 'Tells a model that it repeats itself, and stops it at a limit.',
  },
  requirements: numbered('RECOVER', '1.1', {
    1: {
      capability: 'loop.overflow-recovery',
      statement:
        'When the provider refuses a turn as too long, the conversation is compacted as if its size were the window, with a summary only if a turn is left for one, and the model is asked again.',
      reason: 'The declared window may be wrong or absent, and the same request would be refused for ever.',
      severity: 'policy',
      enforcedBy: { charts: ['loop'], functions: ['windowAfterOverflow'] },
    },
    2: {
      capability: 'loop.overflow-recovery',
      statement:
        "If that leaves more than 80% of the refused size, the longest texts but for the run's own prompts are cut to 8 KiB, until it does not, with the warning `history-cut`.",
      reason:
        'Compaction spares the first prompt and the newest result, and either can be too long by itself.',
      severity: 'policy',
      enforcedBy: { charts: ['loop'], functions: ['cutLongest'] },
    },
    3: {
      capability: 'loop.overflow-recovery',
      statement:
        'The run stops `failed` if nothing could be shortened, or if the provider finds the next request too long as well.',
      reason:
        'Each further try costs a summary. What was shortened stays so, and the next prompt starts from there.',
      severity: 'policy',
      enforcedBy: { charts: ['loop'] },
    },
    4: {
      capability: 'loop.repeated-compaction',
      statement: 'The request for a summary holds an earlier summary whole, up to half of its own size.',
      reason: 'The earlier summary is all that is left of what it replaced.',
      severity: 'policy',
      enforcedBy: { functions: ['transcriptOf'] },
    },
    5: {
      capability: 'loop.repeated-compaction',
      statement:
        "Neither elision nor a summary removes the newest copy of a loaded skill or the run's prompt, also after the run was suspended.",
      reason: 'They are instructions, and the model would go on without them and not know it.',
      severity: 'policy',
      enforcedBy: { functions: ['loadedSkills', 'foldHistory'] },
    },
    6: {
      capability: 'loop.no-progress',
      statement:
        'If the model asks for the same calls again after `repeats_before_notice` repeats, they run, and a prompt then tells it once that it repeats itself; the host gets the warning `repeated-call`.',
      reason: 'A model that is told usually tries something else.',
      severity: 'policy',
      enforcedBy: { charts: ['loop'], functions: ['repeatsAgain'] },
    },
    7: {
      capability: 'loop.no-progress',
      statement:
        'If the model asks for the same calls again after `max_repeats` repeats, they do not run, and the run stops `no-progress`.',
      reason: 'A model that is stuck otherwise spends the whole budget.',
      severity: 'policy',
      enforcedBy: { charts: ['loop'], functions: ['repeatsAgain'] },
    },
    8: {
      capability: 'loop.no-progress',
      statement:
        'A repeat is a turn with the same calls and results as the turn before it in the same run, and any other turn starts the count again.',
      reason: 'Waiting for a result that changes is progress, and so is trying again when the user asks.',
      severity: 'policy',
      enforcedBy: { charts: ['loop'], functions: ['repeatsAgain'] },
    },
  }),
};
