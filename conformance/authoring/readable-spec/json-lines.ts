/** These stay on one line at any depth. */
const INLINE_KEYS = ['context', 'condition'];

/** JSON in which each value at `depth` is one line, so that the file is small and its changes can be read. */
export function jsonLines(value: unknown, depth: number, indent = ''): string {
  if (depth === 0 || typeof value !== 'object' || value === null) return JSON.stringify(value);
  const lines = Object.entries(value).map(([key, part]) => {
    const label = Array.isArray(value) ? '' : `${JSON.stringify(key)}: `;
    return `${indent} ${label}${jsonLines(part, INLINE_KEYS.includes(key) ? 0 : depth - 1, `${indent} `)}`;
  });
  const [open, close] = Array.isArray(value) ? '[]' : '{}';
  return `${open}\n${lines.join(',\n')}\n${indent}${close}${indent ? '' : '\n'}`;
}
