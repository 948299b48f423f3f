// What a word processor, a web page, a chat or a merge leaves in a file, and the eye passes over.
const REMEDIES: readonly (readonly [RegExp, string])[] = [
  [/^(<{7}|>{7}) /m, 'Resolve the merge conflict, and delete its markers.'],
  [/^ *```/m, 'Remove the code fence (```) around the text.'],
  [/^ *\/[/*]/m, 'Remove the comment: JSON has none, and in YAML and TOML one starts with #.'],
  [/\u00A0/, 'There is a no-break space (U+00A0) here. Type a plain space instead.'],
  [/[\u200B\uFEFF]/, 'There is an invisible character (U+200B or U+FEFF) here. Type the line again.'],
  [/(^|[\s:=,[{])[“”„‘]/, 'There are curly quotes here. Type straight ones (") instead.'],
];

/** A remedy for text that was refused, if it holds a likely culprit. */
export function lookalikeIn(text: unknown): string | undefined {
  return typeof text === 'string' ? REMEDIES.find(([pattern]) => pattern.test(text))?.[1] : undefined;
}
