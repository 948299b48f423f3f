import { legalToolName } from '../../../spec/history/ids.js';

export const publishedName = (connection: string, remote: string): string =>
  legalToolName(`${connection}_${remote}`);
