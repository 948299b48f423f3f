// node adapter-main.js SCRIPT PACKAGES: runs a script of an adapter with the packages installed in that folder.
import { register } from 'node:module';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import type { Redirection } from './adapter-imports.js';

const [script = '', packages = ''] = process.argv.slice(2);
const data: Redirection = {
  from: new URL('../../adapters/', import.meta.url).href,
  to: pathToFileURL(join(packages, 'package.json')).href,
};
register('./adapter-imports.js', import.meta.url, { data });
await import(pathToFileURL(script).href);
