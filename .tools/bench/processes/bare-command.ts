// The bare loop as a command: bare-command.js WIRE BASE_URL. Its tool reads a file of the current folder.
import { readFileSync } from 'node:fs';
import type { WireName } from '#dist/schemas/generated/index.js';
import { use } from './bare-loop.js';

const [wire, baseUrl = ''] = process.argv.slice(2);
const { text } = await use(wire as WireName, baseUrl, (input) =>
  readFileSync((input as { path: string }).path, 'utf8'),
);
console.log(text);
