import { readFileSync } from 'node:fs';
import t from 'tap';
import { globSync } from 'tinyglobby';

/** How each row of the page starts, and the folder and the name of its constant. */
const CONSTANTS = [
  ['A file that you write', 'schemas/load', 'MAX_FILE_BYTES'],
  ['Nesting in such a file', 'schemas/load', 'MAX_DEPTH'],
  ['The text that its YAML aliases', 'schemas/load', 'MAX_ALIASED_LENGTH'],
  ['Its problems', 'schemas/load', 'MAX_PROBLEMS'],
  ['The texts that a fixture builds', 'conformance/chapters', 'MAX_BUILT_LENGTH'],
  ['Each file of a pack', 'schemas/packs', 'MAX_FILE_BYTES'],
  ['A baseline', 'conformance/reporting/baseline', 'MAX_BASELINE_BYTES'],
  ['A saved report', 'conformance/reporting', 'MAX_REPORT_BYTES'],
  ['A log for', 'conformance/cli', 'MAX_LOG_BYTES'],
  ['A key or token file', 'reference-runtime/providers', 'MAX_CREDENTIAL_BYTES'],
  ['A line of', 'schemas/protocol', 'MAX_FRAME_LENGTH'],
  ["Nesting in a runtime's", 'conformance/engine', 'MAX_MESSAGE_DEPTH'],
  ["A runtime's messages", 'conformance/engine', 'MAX_MESSAGES'],
  ['Its requests to the model', 'conformance/engine', 'MAX_REQUESTS_LENGTH'],
  ['A request to the scripted model', 'conformance/model', 'MAX_BODY_BYTES'],
  ['Nesting in that request', 'conformance/model', 'MAX_BODY_DEPTH'],
  ['A request to `hcp serve`', 'reference-runtime/packs', 'MAX_BODY_BYTES'],
  ["One principal's open calls", 'reference-runtime/packs', 'MAX_OPEN_CALLS'],
  ['Unsigned webhooks', 'reference-runtime/packs', 'MAX_UNSIGNED_AN_HOUR'],
  // The MCP library sets this one, and limits.full.test.js sees it.
  ['A message to `hcp mcp`'],
  ["An MCP server's tool list", 'reference-runtime/tools/mcp', 'MAX_PAGES'],
  ['Conversations open', 'reference-runtime/surfaces/bridge', 'MAX_OPEN'],
  ['A prompt on stdin', 'reference-runtime/surfaces', 'MAX_PROMPT_BYTES'],
  ['The system prompt', 'reference-runtime/agent', 'MAX_INSTRUCTION_BYTES'],
  ["A model's response", 'reference-runtime/providers/kit', 'MAX_RESPONSE_BYTES'],
  ["A call's arguments", 'spec/history', 'MAX_ARGUMENT_BYTES'],
  ["Nesting in a call's", 'spec/history', 'MAX_ARGUMENT_DEPTH'],
  ['A check against a schema', 'schemas', 'MAX_CHECK_MS'],
  ["A tool's result", 'spec/loop', 'MAX_RESULT_BYTES'],
  ["A hook's answer", 'spec/loop', 'MAX_HOOK_ANSWER_BYTES'],
];
const UNITS = { KiB: 2 ** 10, KIB: 2 ** 10, MiB: 2 ** 20 };

function inCode(folder, name) {
  const source = globSync(`${folder}/**/*.ts`)
    .map((file) => readFileSync(file, 'utf8'))
    .join('\n');
  const factors = new RegExp(`const ${name} = (.+);`).exec(source)?.[1].split(' * ');
  return factors?.reduce((product, factor) => product * (UNITS[factor] ?? factor.replaceAll('_', '')), 1);
}

t.test('each figure on the page of limits is that of the code', async (t) => {
  const page = readFileSync('docs/project/limits.md', 'utf8').replace(/\[(.+?)\]\(\S+?\)/g, '$1');
  const rows = [...page.matchAll(/^\| (.+?) \| ([\d,]+) (\w*)/gm)];
  t.equal(rows.length, CONSTANTS.length);
  for (const [start, folder, name] of CONSTANTS.filter(([, folder]) => folder)) {
    const [, , figure, unit] = rows.find(([, input]) => input.startsWith(start));
    t.equal(figure.replaceAll(',', '') * (UNITS[unit] ?? 1), inCode(folder, name), start);
  }
});
