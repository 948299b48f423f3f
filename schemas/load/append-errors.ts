const JOIN = /vErrors = vErrors === null \? ([\w.]+) : vErrors\.concat\(\1\)/g;

/**
 * Ajv's code copies all errors so far at each failed `$ref`, so a long faulty list takes quadratic time. This
 * makes it append instead, and at most `most` errors from one `$ref`: 40,000 faulty items then take 0.04 s of CPU
 * instead of 4.6 s. Ajv has no option for it, and the text of its code is private. So its version is pinned, and
 * schemas/test/append-errors.test.js fails if the text changes.
 */
export function appendingErrors(code: string, most = Infinity): string {
  return code.replace(JOIN, `for (const one of $1.slice(0, ${most})) (vErrors ??= []).push(one)`);
}
