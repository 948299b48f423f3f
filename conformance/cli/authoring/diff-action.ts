// `conformance diff`: the changes under a heading for each subject, and then whom they can fail.
import { diffWordsWithSpace } from 'diff';
import type { Change } from '../../authoring/diff/changes.js';
import { type Difference, diff } from '../../authoring/diff/diff.js';
import { printJson } from '../common/options.js';

export interface DiffFlags {
  readonly json?: boolean;
  readonly check?: boolean;
}

const HEADINGS: Readonly<Record<Change['subject'], string>> = {
  state: 'States',
  transition: 'Transitions',
  requirement: 'Requirements',
  capability: 'Capabilities',
  fixture: 'Fixtures',
  file: 'Code, schemas and data that verdicts depend on',
};
const SIGNS: Readonly<Record<Change['change'], string>> = { added: '+', removed: '-', changed: '~' };
const LONG_STRETCH = /^(.{24}).{24,}(.{24})$/su;

const shown = (value: unknown): string =>
  typeof value === 'string' ? value : value === undefined ? 'nothing' : JSON.stringify(value);

/** Long stretches that both sides share are left out, so that the difference can be seen. */
function contrast(name: string, before: string, after: string): string[] {
  const parts = diffWordsWithSpace(before, after);
  const side = (skipped: 'added' | 'removed'): string =>
    parts
      .filter((part) => !part[skipped])
      .map(({ value, added, removed }) => (added || removed ? value : value.replace(LONG_STRETCH, '$1…$2')))
      .join('');
  return [`${name}: was ${side('added')}`, `${' '.repeat(name.length)}  now ${side('removed')}`];
}

function linesOf({ id, change, fields, may_fail }: Change): string[] {
  const details = (change === 'removed' ? [] : fields).flatMap(({ name, before, after }) =>
    change === 'added' ? `${name}: ${shown(after)}` : contrast(name, shown(before), shown(after)),
  );
  const head = `  ${SIGNS[change]} ${id}${may_fail.length > 0 ? '  (!)' : ''}`;
  return [head, ...details.map((detail) => `      ${detail}`)];
}

function verdictOf({ changes, may_fail }: Difference, since: string): string {
  if (changes.length === 0) return `The spec has not changed since ${since}.`;
  if (may_fail.length === 0) return `A runtime that passed at ${since} still passes.`;
  if (may_fail.includes('core')) return `(!) Any runtime that passed at ${since} may now fail.`;
  return `(!) A runtime that passed at ${since} may now fail, if it declares ${may_fail.join(' or ')}.`;
}

export async function diffAction(ref: string, { json, check }: DiffFlags): Promise<void> {
  const difference = await diff(ref, process.cwd());
  if (check && difference.may_fail.length > 0) process.exitCode = 1;
  const sections = Object.entries(HEADINGS).flatMap(([subject, heading]) => {
    const lines = difference.changes.filter((change) => change.subject === subject).flatMap(linesOf);
    return lines.length > 0 ? [heading, ...lines].join('\n') : [];
  });
  if (json) printJson(difference);
  else console.log([...sections, verdictOf(difference, ref)].join('\n\n'));
}
