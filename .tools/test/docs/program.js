import { NAMES } from './givens.js';

/** An example in JavaScript or TypeScript, after the names that it uses and does not declare. */
export function completed({ lang, text }) {
  const given = Object.entries(NAMES)
    .filter(([name]) => new RegExp(`\\b${name}\\b`).test(text))
    .map(([name, value]) => (lang === 'ts' ? `const ${name} = ${value};` : `globalThis.${name} = ${value};`));
  return [...given, text].join('\n');
}
