// Reads a manifest, and finds the mistakes that its schema cannot see.
import { isAbsolute, normalize, sep } from 'node:path';
import type { Manifest } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import type { Path, Problem } from '../../../schemas/load/explain.js';
import { type Lint, locate, validated } from '../../../schemas/load/load.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml, type Source } from '../../../schemas/load/source.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { patternProblems } from '../../chapters/kit/pattern-lint.js';
import { placeholdersIn, textsIn } from '../../chapters/kit/template.js';
import { problemWithDeclared, splitDeclared } from '../../engine/declaration.js';
import { isDeclarable } from './declaration.js';
import {
  FIXED_PLACEHOLDERS,
  knownPlaceholders,
  TEMPLATE_FIELDS,
  usedPlaceholders,
  usesMcpPlaceholder,
} from './placeholders.js';

type ReportProblem = (path: Path, cause: string, remedy?: string) => void;

function lintOf<Value>(
  find: (value: Value, reportProblem: ReportProblem) => void,
  reads?: readonly string[],
): Lint<Value> {
  return {
    reads,
    problems(value) {
      const problems: Problem[] = [];
      find(value, (path, cause, remedy) => problems.push({ path, code: 'bad-manifest', cause, remedy }));
      return problems;
    },
  };
}

/** To YAML, a bare {{name}} is a mapping whose key is the mapping { name }. */
function lintQuotes(value: unknown, reportProblem: ReportProblem): void {
  for (const { text, path } of textsIn(value, [])) {
    const name = path.at(-1) === text && /^\{ ([\w.-]+) \}$/.exec(text)?.[1];
    if (name) reportProblem(path, 'a placeholder that starts a value needs quotes', `Write "{{${name}}}".`);
  }
}

function lintPlaceholders(manifest: Manifest, reportProblem: ReportProblem): void {
  for (const field of [...TEMPLATE_FIELDS, 'runtime_version'] as const) {
    const known = field === 'runtime_version' ? FIXED_PLACEHOLDERS : knownPlaceholders(manifest);
    for (const { text, path } of textsIn(manifest[field], [field])) {
      for (const name of placeholdersIn(text).filter((each) => !known.includes(each)))
        reportProblem(
          path,
          `there is no placeholder {{${name}}} in ${field}`,
          suggest(name, known) ?? `Use one of: ${known.join(', ')}.`,
        );
    }
  }
  const used = usedPlaceholders(manifest);
  if (manifest.transport === 'acp') {
    if (used.has('prompt'))
      reportProblem(['command'], 'an ACP agent gets its prompts over the protocol', 'Remove {{prompt}}.');
  } else if (!used.has('prompt'))
    reportProblem(
      ['command'],
      'the agent is never given the prompt',
      'Put {{prompt}} in "command" or "stdin".',
    );
  if (!used.has('base_url') && !used.has('root_url'))
    reportProblem(
      ['command'],
      'the agent is never told where the model is, so it would call a real provider',
      'Put {{base_url}} in "command", "env" or "files".',
    );
  for (const [name, values] of Object.entries(manifest.per_wire ?? {})) {
    for (const wire of manifest.wires.filter((each) => values[each] === undefined))
      reportProblem(['per_wire', name], `"${name}" has no value for ${wire}`, 'Give one for each wire.');
  }
}

function lintFiles({ files = {} }: Manifest, reportProblem: ReportProblem): void {
  for (const [name, content] of Object.entries(files)) {
    const here = ['files', name];
    const [top] = normalize(name).split(sep);
    if (isAbsolute(name) || top === '..' || top === '.' || top === '~' || placeholdersIn(name).length > 0)
      reportProblem(
        here,
        `"${name}" is not a plain path inside the home`,
        'Write it like .agent/config.json.',
      );
    const isData = /\.(jsonc?|toml|ya?ml)$/i.test(name);
    if (isData && typeof content === 'string' && placeholdersIn(content).length > 0)
      reportProblem(
        here,
        `a quote in a value would break "${name}", as it is written as text`,
        'Write its content as a mapping.',
      );
  }
}

const KEYS_OF_ONE_TRANSPORT = {
  'command-line': ['follow_up', 'stdin', 'output', 'answer', 'stops', 'own_tool'],
  acp: ['mode', 'session_meta', 'auth_method', 'denial_ends_turn', 'mcp_transports', 'roles'],
} as const;

function lintTransport(manifest: Manifest, reportProblem: ReportProblem): void {
  const { transport = 'command-line' } = manifest;
  for (const [owner, keys] of Object.entries(KEYS_OF_ONE_TRANSPORT)) {
    for (const key of keys.filter((each) => owner !== transport && manifest[each] !== undefined))
      reportProblem(
        [key],
        `"${key}" has no meaning on ${transport}`,
        `Remove it, or set "transport: ${owner}".`,
      );
  }
}

function lintOwnTool(manifest: Manifest, reportProblem: ReportProblem): void {
  if (!manifest.own_tool) return;
  const { arguments: given, result, ran } = manifest.own_tool;
  const templates: [Path, unknown, known: string[], isNeeded: boolean][] = [
    [['own_tool', 'arguments'], given, ['marker'], true],
    [['own_tool', 'result'], result, ['marker'], false],
    [['own_tool', 'ran', 'text'], ran.text ?? '{{marker}}', ['marker'], true],
    [['own_tool', 'ran', 'in'], ran.in, ['home', 'workspace'], false],
  ];
  for (const [path, template, known, isNeeded] of templates) {
    const names = [...textsIn(template, path)].flatMap(({ text }) => placeholdersIn(text));
    const unknown = names.find((name) => !known.includes(name));
    if (unknown)
      reportProblem(path, `there is no placeholder {{${unknown}}} here`, `Use one of: ${known.join(', ')}.`);
    else if (isNeeded && names.length === 0)
      reportProblem(path, 'nothing tells one call from another', 'Put {{marker}} in it.');
  }
  if (manifest.tool_prefix || usesMcpPlaceholder(manifest))
    reportProblem(
      ['own_tool'],
      "the agent also takes the runner's tools over MCP",
      'Remove own_tool: more can be judged over MCP.',
    );
}

function lintCapabilities(manifest: Manifest, reportProblem: ReportProblem): void {
  const { supported = [], unsupported = {}, follow_up, transport } = manifest;
  const named = [
    ...supported.map((id, index) => ({ id, path: ['supported', index] })),
    ...Object.keys(unsupported).map((id) => ({ id, path: ['unsupported', id] })),
  ];
  for (const { id, path } of named) {
    const mistake = problemWithDeclared(id, path[0] === 'supported' ? 'supported' : 'unsupported');
    if (mistake) reportProblem(path, mistake.cause, mistake.remedy);
    else if (path[0] === 'unsupported') continue;
    else if (id === 'core' || id.startsWith('wire.'))
      reportProblem(
        path,
        `${id} is not declared here`,
        'Remove it: core is always judged, and "wires" lists the wires.',
      );
    else if (!isDeclarable(splitDeclared(id).id, manifest))
      reportProblem(
        path,
        `a manifest cannot observe ${id}`,
        'Remove it, or write an adapter: conformance init',
      );
    else if (Object.hasOwn(unsupported, id))
      reportProblem(path, `${id} is both supported and unsupported`, 'Keep one of the two.');
    else if (transport !== 'acp' && !follow_up && ['loop.follow-up', 'loop.wire-switch'].includes(id))
      reportProblem(path, `${id} needs a command that continues a conversation`, 'Add "follow_up".');
  }
}

function lintPatterns(
  { answer, stops = [], request_classes = [] }: Manifest,
  reportProblem: ReportProblem,
): void {
  const problems = [
    ...patternProblems(answer?.line, ['answer', 'line']),
    ...patternProblems(answer?.since, ['answer', 'since']),
    ...request_classes.flatMap(({ when }, index) =>
      patternProblems(when, ['request_classes', index, 'when']),
    ),
    ...stops.flatMap((rule, index) =>
      (['last_line', 'among'] as const).flatMap((key) => patternProblems(rule[key], ['stops', index, key])),
    ),
  ];
  for (const { path, cause, remedy } of problems) reportProblem(path, cause, remedy);
}

export function loadManifest(file: string): Source<Manifest> {
  const parsed = parseYaml(readText(file), file);
  // Checked before the schema, whose message for this mistake would mislead.
  const unquoted = [...lintOf(lintQuotes).problems(parsed.value)];
  if (unquoted.length > 0) throw new InputError(unquoted.map((problem) => locate(parsed, problem)));
  return validated('Manifest', parsed, [
    lintOf(lintPlaceholders),
    lintOf(lintOwnTool),
    lintOf(lintFiles, ['files']),
    lintOf(lintCapabilities, ['supported', 'unsupported', 'follow_up', 'transport']),
    lintOf(lintTransport, ['transport']),
    lintOf(lintPatterns, ['answer', 'stops', 'request_classes']),
  ]);
}
