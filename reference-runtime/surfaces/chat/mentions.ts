import { existsSync } from 'node:fs';
import { resolve } from 'node:path';

const MENTION = /(?<=^|\s)@(?:"([^"]+)"|(\S+?)(?=[.,;:!?)]*(?:\s|$)))/g;
const ATTACHABLE = /\.(png|jpe?g|gif|webp|pdf)$/i;

/** The images and PDFs that a line names with `@`. The model reads any other file with its tools. */
export function mentionedAttachments(line: string, workspace: string): string[] {
  const files = [...line.matchAll(MENTION)].map(([, quoted, plain]) =>
    resolve(workspace, quoted ?? plain ?? ''),
  );
  return [...new Set(files)].filter((file) => ATTACHABLE.test(file) && existsSync(file));
}
