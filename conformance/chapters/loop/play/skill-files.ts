import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import type { GivenSkill } from '../../../../schemas/generated/index.js';

/** Saves each skill as an editor would. Returns the directory. */
export function saveSkills(directory: string, skills: Readonly<Record<string, GivenSkill>>): string {
  for (const [name, { description, body, also, saved_with = [] }] of Object.entries(skills)) {
    const plain = `---\n${stringify({ name, description, ...also })}---\n\n${body}\n`;
    const text = saved_with.includes('crlf') ? plain.replaceAll('\n', '\r\n') : plain;
    mkdirSync(join(directory, name));
    writeFileSync(join(directory, name, 'SKILL.md'), saved_with.includes('bom') ? `\uFEFF${text}` : text);
  }
  return directory;
}
