// Failures that an earlier release reported and this one does not, because the suite was wrong.
// A baseline that still lists one is not reported as stale, so that an upgrade fails no build.
import type { BaselineEntry, WireName } from '../../../schemas/generated/index.js';
import { LOOSENED_FIXTURES, RESUMING_FIXTURES } from './loosened-checks.js';

interface Correction {
  readonly ids: readonly string[];
  readonly wire?: WireName;
  /** The bundled adapter that was wrong, if it was not the suite. */
  readonly runtime?: string;
  readonly requirements: readonly string[];
  /** The fixture, wire or requirement under which the same fault may show now. */
  readonly becomes?: Partial<BaselineEntry>;
}

const CORRECTIONS: readonly Correction[] = [
  // On Responses, calls may share an id.
  {
    ids: [
      'core/id-reused-in-later-turns',
      'core/id-twice-in-one-response',
      'core/same-call-twice-under-one-id',
    ],
    wire: 'openai-responses',
    requirements: ['WIRE-3'],
    becomes: { requirement: 'LOOP-12' },
  },
  // On Messages, a later turn may use an id again.
  {
    ids: ['core/id-reused-in-later-turns'],
    wire: 'anthropic-messages',
    requirements: ['WIRE-3'],
    becomes: { requirement: 'LOOP-12' },
  },
  {
    ids: ['follow-up/ids-too-long-for-another-wire'],
    wire: 'anthropic-messages',
    requirements: ['WIRE-3', 'FOLLOW-4'],
  },
  // Only `loop.typed-stops` forbids running a whole call of a response that the token limit cut.
  { ids: ['core/cut-but-parsable'], requirements: ['LOOP-5'], becomes: { requirement: 'LOOP-14' } },
  // Only `loop.prompt-cancel` forbids sitting out a back-off.
  { ids: ['cancel/during-back-off'], requirements: ['LOOP-9'], becomes: { id: 'cancel/long-back-off' } },
  ...Object.entries(LOOSENED_FIXTURES).map(([id, requirement]) => ({
    ids: [id],
    requirements: [requirement],
  })),
  { ids: RESUMING_FIXTURES, requirements: ['USAGE-1', 'USAGE-3'] },
  // These adapters summed usage themselves, which hid a listed fault of the library in one more case.
  {
    runtime: 'pi',
    ids: ['usage/none-is-not-zero'],
    wire: 'openai-chat',
    requirements: ['USAGE-2'],
    becomes: { wire: 'anthropic-messages' },
  },
  {
    runtime: 'langchain',
    ids: ['usage/a-part-is-not-the-total'],
    wire: 'openai-responses',
    requirements: ['USAGE-2'],
    becomes: { wire: 'openai-chat' },
  },
];

export const correctionOf = (entry: BaselineEntry, judged: string): Correction | undefined =>
  CORRECTIONS.find(
    ({ ids, wire = entry.wire, runtime = judged, requirements }) =>
      runtime === judged &&
      ids.includes(entry.id) &&
      wire === entry.wire &&
      requirements.includes(entry.requirement),
  );
