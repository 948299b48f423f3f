const JOIN = /vErrors = vErrors === null \? ([\w.]+) : vErrors\.concat\(\1\)/g;

/**
 * Ajv's code copies all errors so far at each failed `$ref`, so a long faulty list takes quadratic time. This
 * makes it append instead, and at most `most` errors from one `$ref`.
 */
export function appendingErrors(code: string, most = Infinity): string {
  return code.replace(JOIN, `for (const one of $1.slice(0, ${most})) (vErrors ??= []).push(one)`);
}
