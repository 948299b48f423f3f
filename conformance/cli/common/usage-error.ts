import { InputError } from '../../../schemas/load/diagnostic.js';

export const usageError = (cause: string, remedy: string, file?: string): InputError =>
  new InputError({ code: 'usage', file, cause, remedy });
