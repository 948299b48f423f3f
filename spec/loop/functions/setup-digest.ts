import { digestOf } from '../../../schemas/load/canonical.js';
import type { RunSetup } from './run-setup.js';

/**
 * APPROVAL-9: all that an approval was given under. The endpoint, key, timing and sampling are left out, since they
 * may change with a restart. Checkpoints store this digest, so an unchanged setup must always give the same one.
 */
export function setupDigest(setup: RunSetup, instructions: string | undefined): string {
  const { limits, approve_up_to, prices, context_window, output_schema, surface, delegate, agents } = setup;
  const { memories, skills, scoped_tools, tools, hooks } = setup;
  const settings: Record<Exclude<keyof RunSetup, 'timing'>, unknown> = {
    ...{ limits, approve_up_to, prices, context_window, output_schema, surface, delegate, agents },
    ...{ memories, skills, scoped_tools, tools, hooks },
    approver: setup.approver === true,
    model: setup.model.name,
  };
  return digestOf({ ...settings, instructions });
}
