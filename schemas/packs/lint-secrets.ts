import type { Diagnostic } from '../load/diagnostic.js';

const SECRET_SHAPES = [
  /-----BEGIN [A-Z ]{0,20}PRIVATE KEY-----/,
  /\b(gh[pousr]_|github_pat_|glpat-|xox[abps]-|sk-|sk_live_)[\w-]{20}/,
  /\bAKIA[0-9A-Z]{16}\b/,
  /\b(Bearer|Basic) (?=[\w.+/=-]{0,40}\d)[\w.+/=-]{16}/,
  /(token|secret|password|api[_-]?key)"?\s{0,4}[:=]\s{0,4}"?(?=[\w+/=-]{0,40}\d)[\w+/=-]{16}/i,
  /:\/\/[^\s/:@"]{1,64}:[^\s/@"{]{1,128}@/,
];

/** Finds the usual shapes of a secret. It never quotes one. */
export function secretsIn(text: string, file: string): Diagnostic[] {
  const remedy = 'Remove it, name a credential under "binding", and give its value to `hcp bind`.';
  return text
    .split('\n')
    .flatMap((line, index) =>
      SECRET_SHAPES.some((shape) => shape.test(line))
        ? [{ code: 'secret', file, line: index + 1, cause: 'this looks like a secret', remedy }]
        : [],
    );
}
