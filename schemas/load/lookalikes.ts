// Characters and markers that are easy to overlook, left by a word processor, a web page, a chat or a merge.
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^(<{7}|>{7}) /m, 'Resolve the merge conflict, and delete its markers.'],
  [/^ *```/m, 'Remove the code fence (```) around the text.'],
  [/^ *\/[/*]/m, 'Remove the comment: JSON has none, and in YAML and TOML one starts with #.'],
  [/\u00A0/, 'There is a no-break space (U+00A0) here. Type a plain space instead.'],
  [/[\u200B\uFEFF]/, 'There is an invisible character (U+200B or U+FEFF) here. Type the line again.'],
  [/(^|[\s:=,[{])[“”„‘]/, 'There are curly quotes here. Type straight ones (") instead.'],
];

/** A remedy for text that was refused, if it holds one of these. */
export function lookalikeIn(text: unknown): string | undefined {
  return typeof text === 'string' ? REMEDIES.find(([pattern]) => pattern.test(text))?.[1] : undefined;
}
