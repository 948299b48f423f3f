import type { Shapes } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { conforms, type ShapeName } from '../../../schemas/load/validate.js';
import { jsonIn } from '../../../schemas/packs/json.js';
import { textIfAny } from '../../support/stored-files.js';

export function readStored<Name extends ShapeName>(shape: Name, file: string): Shapes[Name] | undefined {
  const text = textIfAny(file);
  if (text === undefined) return undefined;
  const value = jsonIn(text);
  if (conforms(shape, value)) return value;
  throw new InputError({
    code: 'bad-store',
    file,
    cause: 'this file of the store is damaged, or a newer version wrote it',
    remedy: 'Upgrade hcp, or restore or delete the file.',
  });
}
