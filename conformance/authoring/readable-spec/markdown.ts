// The few Markdown forms that the pages use.

export const code = (text: string): string => (text.includes('`') ? `\`\` ${text} \`\`` : `\`${text}\``);

/** Code spans stay as they were written. Outside them, nothing becomes a tag, a link or emphasis. */
export const prose = (text: string): string =>
  text.replace(/`[^`]*`|[<[\]*\\]/g, (found) => (found.length > 1 ? found : `\\${found}`));

export const link = (text: string, target: string): string =>
  `[${text}](${encodeURI(target).replaceAll('(', '%28').replaceAll(')', '%29')})`;

export const anchorOf = (id: string): string =>
  id
    .toLowerCase()
    .replace(/[^a-z0-9]+/g, '-')
    .replace(/-$/, '');

export function table(head: readonly string[], rows: readonly (readonly string[])[]): string {
  const line = (cells: readonly string[]): string =>
    `| ${cells.map((cell) => cell.replaceAll('|', '\\|')).join(' | ')} |`;
  return rows.length === 0 ? '' : [head, head.map(() => '---'), ...rows].map(line).join('\n');
}

export const blocks = (...parts: readonly (string | undefined)[]): string =>
  parts.filter(Boolean).join('\n\n');
