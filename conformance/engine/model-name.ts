// Some frameworks refuse a model that they do not know, so a run can give the model another name.
import type { ModelSettings } from '../../schemas/generated/index.js';
import { isRecord } from '../../schemas/load/canonical.js';
import { MODEL_NAME } from '../chapters/loop/case/script.js';

/** A fixture's value with the model renamed wherever it stands: in an expectation, or as a key of a rate card. */
export function withModelName<Value>(value: Value, name: string): Value {
  const renamed = (part: unknown): unknown => {
    if (Array.isArray(part)) return part.map(renamed);
    if (!isRecord(part)) return part === MODEL_NAME ? name : part;
    return Object.fromEntries(Object.entries(part).map((entry) => entry.map(renamed)));
  };
  return renamed(value) as Value;
}

/** What is added to the `model` of each run. */
export function modelSettingsOf({
  modelName,
  streaming,
}: {
  modelName?: string;
  streaming?: boolean;
}): Partial<ModelSettings> {
  return { ...(modelName && { name: modelName }), ...(streaming !== undefined && { streaming }) };
}
