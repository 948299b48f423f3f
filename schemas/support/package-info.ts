import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** This file runs from dist/schemas/support. */
export const packageRoot: string = fileURLToPath(new URL('../../..', import.meta.url));

export const packageInfo: { readonly name: string; readonly version: string } = JSON.parse(
  readFileSync(`${packageRoot}/package.json`, 'utf8'),
);
