import { messageOf } from '../../../schemas/load/diagnostic.js';
import { asInputError } from '../../../schemas/load/system-error.js';

/** For a warning. A full disk or a read-only folder is named, with its remedy. */
export const errorText = (error: unknown): string => messageOf(asInputError(error) ?? error);
