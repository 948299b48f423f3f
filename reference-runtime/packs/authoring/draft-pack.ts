// Drafts a pack, with the safest policy and a first test of each command, from the operations that were chosen.
import { stringify } from 'yaml';
import type {
  PackCommand,
  PackCredential,
  PackPolicy,
  PackSurface,
  PackTestCase,
} from '../../../schemas/generated/index.js';
import { sampleOf } from '../../../schemas/load/sample.js';
import { nearestClass } from '../../../schemas/packs/lint-class.js';
import { safeRule } from '../../../schemas/packs/lint-policy.js';
import { POLICY_FILE, SKILL_FILE, SURFACE_FILE } from '../../../schemas/packs/pack.js';
import { fillCall } from '../../../schemas/packs/template.js';
import { invalid } from '../fault.js';
import { draftCommand, summaryOf } from './draft-command.js';
import type { Description, Operation, SecurityScheme } from './openapi.js';
import { TESTS_FILE } from './run-tests.js';

const MAX_NAME_LENGTH = 40;
const MAX_COMMANDS = 200;
const MAX_SURFACE_BYTES = 256 * 1024;
const COMMANDS_IN_SKILL = 15;
const BEARER = { description: 'An access token.', header: 'Authorization', prefix: 'Bearer ' };

export interface Draft {
  readonly files: Readonly<Record<string, string>>;
  readonly commands: readonly string[];
  /** What the draft leaves out, and why. */
  readonly notes: readonly string[];
}

/** Lower-case words joined by hyphens, with a number if the name is taken. */
export function nameOf(text: string, taken: readonly string[] = []): string {
  const words =
    text
      .replace(/([a-z\d])([A-Z])/g, '$1-$2')
      .toLowerCase()
      .replace(/[^a-z\d]+/g, '-')
      .replace(/^[^a-z]+/, '') || 'api';
  for (let count = 1; ; count++) {
    const suffix = count === 1 ? '' : `-${count}`;
    const name = words.slice(0, MAX_NAME_LENGTH - suffix.length).replace(/-$/, '') + suffix;
    if (!taken.includes(name)) return name;
  }
}

function credentialFor(
  { type, scheme, in: place, name, flows }: SecurityScheme,
  scopes: readonly string[],
): PackCredential | undefined {
  const token_url = flows?.clientCredentials?.tokenUrl;
  if (type === 'apiKey') return place === 'header' ? { description: 'An API key.', header: name } : undefined;
  if (scheme?.toLowerCase() === 'basic')
    return { ...BEARER, description: 'USER:PASSWORD, in base64.', prefix: 'Basic ' };
  if (!token_url?.startsWith('https://')) return type === 'mutualTLS' ? undefined : BEARER;
  const oauth = { grant: 'client-credentials', token_url, scope: scopes.join(' ') || undefined } as const;
  return { ...BEARER, description: 'JSON with client_id and client_secret.', oauth };
}

function caseOf(name: string, command: PackCommand, asked: boolean): PackTestCase {
  const input = sampleOf({ type: 'object', ...command.input }) as Record<string, unknown>;
  const { method, target } = fillCall(command, input);
  const replies = [{ body: command.paging ? [] : {} }];
  return {
    name,
    command: name,
    input,
    replies,
    then: { asked, requests: [{ method, path: target.split('?')[0] }] },
  };
}

export function draftPack(
  api: Description,
  operations: readonly Operation[],
  { id, bearer }: { id: string; bearer?: boolean },
): Draft {
  const notes: string[] = [];
  const demands = operations.flatMap(({ security = api.security ?? [] }) => security.flatMap(Object.entries));
  const usable = Object.entries(api.components?.securitySchemes ?? {}).flatMap(([name, scheme]) => {
    const asked = demands.filter(([one]) => one === name);
    return (
      (asked.length > 0 &&
        credentialFor(scheme, [...new Set<string>(asked.flatMap(([, scopes]) => scopes))])) ||
      []
    );
  });
  const token = bearer ? BEARER : usable[0];
  if (!token)
    notes.push(
      'The description names no credential that goes in a header. If the API takes a token, add --bearer.',
    );

  const commands: Record<string, PackCommand> = {};
  const rules: NonNullable<PackPolicy['commands']> = {};
  for (const operation of operations) {
    const command = draftCommand(operation, token?.header);
    const name = nameOf(operation.id, Object.keys(commands));
    if (typeof command === 'string') notes.push(`${operation.id} is left out: ${command}.`);
    else {
      const rule = safeRule(name, command);
      rules[name] = rule;
      commands[name] = rule.access === 'read' ? command : { ...command, paging: undefined };
    }
  }
  const names = Object.keys(commands);
  if (names.length === 0) throw invalid(['no operation can be a command', ...notes].join('\n  '));

  const [server] = api.servers ?? [];
  const url =
    server?.url.replace(/\{([^}]+)\}/g, (_whole, name) => server.variables?.[name]?.default ?? '') ?? '';
  const isUsable =
    URL.canParse(url) &&
    (token ? /^https:|^http:\/\/(localhost|127\.0\.0\.1)([:/]|$)/ : /^https?:/).test(url);
  if (!isUsable)
    notes.push('The description has no server that can be used, so install with --set base_url=URL.');
  const description = `Use ${summaryOf(api.info?.title) ?? id}.`;
  const policy: PackPolicy = { schema_version: 1, commands: rules };
  const surface: PackSurface = {
    schema_version: 1,
    id,
    version: '0.1.0',
    class: 'gated-write',
    description,
    settings: { base_url: { description: 'Where the API is.', default: isUsable ? url : undefined } },
    adapter: { kind: 'http', base_url: '{base_url}' },
    binding: token ? { mode: 'host', credentials: { token } } : { mode: 'none' },
    commands,
  };
  const json = (value: object, schema: string): string =>
    `${JSON.stringify({ $schema: schema, ...value }, null, 2)}\n`;
  const surfaceText = json({ ...surface, class: nearestClass(surface, policy) }, 'pack-surface.schema.json');
  // Room is left for the path of the schema.
  if (names.length > MAX_COMMANDS || Buffer.byteLength(surfaceText) > MAX_SURFACE_BYTES - 1024) {
    throw invalid(
      `${names.length} operations are too many for one pack, which holds ${MAX_COMMANDS} commands in 256 KiB`,
      'See them with --list, and choose with --operation or --tag.',
    );
  }
  const entries = Object.entries(commands);
  const lines = entries
    .slice(0, COMMANDS_IN_SKILL)
    .map(([name, command]) => `- \`${name}\`: ${command.description.slice(0, 100)}`);
  const cases = entries.map(([name, command]) => caseOf(name, command, rules[name]?.confirm === true));
  const files = {
    [SURFACE_FILE]: surfaceText,
    [POLICY_FILE]: json(policy, 'pack-policy.schema.json'),
    [SKILL_FILE]: `---\n${stringify({ name: id, description })}---\n${lines.join('\n')}\n`,
    [TESTS_FILE]: stringify({
      version: 1,
      settings: isUsable ? undefined : { base_url: 'https://api.example.com' },
      cases,
    }),
  };
  return { files, commands: names, notes };
}
