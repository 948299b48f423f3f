// The guards that all three pack charts share, so that status, Execute and Sense cannot disagree.
import { all, fieldsOf, isTrue, not } from '../kit/expression.js';
import type { Readiness } from './signals.js';

const { event } = fieldsOf<never, Readiness>();

export const readinessGuards = {
  filesChanged: not(isTrue(event.intact)),
  disabled: not(isTrue(event.enabled)),
  grantMissing: not(isTrue(event.granted)),
  bindingMissing: not(isTrue(event.bound)),
  programMissing: isTrue(event.lacks_program),
  sandboxMissing: all(isTrue(event.lacks_sandbox), not(isTrue(event.unconfined))),
};
