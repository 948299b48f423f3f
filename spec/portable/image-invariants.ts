// What holds for images and documents in every portable case.
import { Breach, type Invariant, invariant } from '../kit/invariant.js';
import type { PortableFact } from './facts.js';

const NEW_RUN = { hasAttachment: false, isRefused: false, isAnswered: false };

export const imageInvariants: readonly Invariant<PortableFact>[] = [
  invariant<PortableFact, readonly string[]>({
    name: 'an attachment arrives, or someone is told',
    requirement: 'IMAGE-1',
    initial: [],
    next(undelivered, fact) {
      if (fact.kind === 'attached') return [...undelivered, fact.attachment];
      if (fact.kind === 'attachment-shown') return undelivered.filter((name) => name !== fact.attachment);
      if (fact.kind === 'attachment-mentioned') return [];
      if (fact.kind !== 'ended') return undelivered;
      // A run that fails has told its user.
      return fact.stop === 'completed' && undelivered.length > 0
        ? new Breach(
            `the model never saw "${undelivered.join('", "')}", and neither it nor the user was told`,
          )
        : [];
    },
  }),
  invariant<PortableFact, null>({
    name: 'an attachment is not sent as text',
    requirement: 'IMAGE-2',
    initial: null,
    next: (nothing, fact) =>
      fact.kind === 'attachment-as-text'
        ? new Breach(`the model was sent "${fact.attachment}" as base64 text`)
        : nothing,
  }),
  invariant<PortableFact, typeof NEW_RUN>({
    name: 'a refused image does not block later prompts',
    requirement: 'IMAGE-3',
    initial: NEW_RUN,
    next(run, fact) {
      if (fact.kind === 'prompted') return NEW_RUN;
      if (fact.kind === 'attached') return { ...run, hasAttachment: true };
      if (fact.kind === 'attachment-refused') return { ...run, isRefused: true };
      if (fact.kind === 'model-answered') return { ...run, isAnswered: true };
      return fact.kind === 'ended' && run.isRefused && !run.hasAttachment && !run.isAnswered
        ? new Breach('a prompt of plain text never reached the model, because a refused image was sent again')
        : run;
    },
  }),
];
