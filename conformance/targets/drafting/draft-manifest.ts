// Drafts the manifest of an ACP agent from what a probe shows.
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Manifest, McpTransport, RequestClassRule } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { textsIn } from '../../chapters/kit/template.js';
import type { ModelRequest } from '../../model/kit/exchange.js';
import { PROMPT, type Seen, TOOL } from '../doctor/probe.js';
import { findProgram } from '../manifest/find-program.js';
import { guessRoles } from './guess-roles.js';
import { type Probed, type ProbeOptions, probeAgent } from './probe-agent.js';

/** The variables that the providers' own SDKs read, and so most agents. They are listed by how their wires start. */
const USUAL_VARIABLES: Readonly<Record<string, Readonly<Record<string, string>>>> = {
  openai: { OPENAI_BASE_URL: '{{base_url}}', OPENAI_API_KEY: '{{api_key}}', OPENAI_MODEL: '{{model}}' },
  anthropic: {
    ANTHROPIC_BASE_URL: '{{root_url}}',
    ANTHROPIC_API_KEY: '{{api_key}}',
    ANTHROPIC_MODEL: '{{model}}',
  },
  gemini: {
    GOOGLE_GEMINI_BASE_URL: '{{root_url}}',
    GEMINI_API_KEY: '{{api_key}}',
    GEMINI_MODEL: '{{model}}',
  },
};
const OPENING_LENGTH = 40;

export interface Draft {
  readonly manifest: Manifest;
  /** What the probe could not settle, for the user to do. */
  readonly toDo: readonly string[];
}

/** The agent starts in a scratch folder, so a path that is relative to this one is made absolute. */
function anchored(words: readonly string[]): string[] {
  const [program = ''] = words;
  if (!findProgram(program, resolve('agent.yaml'))) {
    const remedy = /\s/.test(program)
      ? 'Leave out the quotes around the command.'
      : 'Name a program on the PATH, or give its path.';
    throw new InputError({ code: 'no-program', cause: `there is no program "${program}"`, remedy });
  }
  return words.map((word) => (/[/\\]|\.\w+$/.test(word) && existsSync(word) ? resolve(word) : word));
}

const openingOf = (text: string): string =>
  /^\s*<[\w-]+>?/.exec(text)?.[0] ??
  text
    .split('\n')
    .find((line) => line.trim())
    ?.slice(0, OPENING_LENGTH) ??
  '';

const promptsIn = ({ history }: ModelRequest): string[] =>
  history.flatMap((entry) => (entry.kind === 'user' ? entry.text : []));

const offeredName = (seen: Seen | undefined): string | undefined =>
  [...(seen?.offered.keys() ?? [])].find((name) => name.endsWith(TOOL));

function toleratedRequestsIn(seen: Seen): Partial<Manifest> {
  const [main, side] = [true, false].map((hasTools) =>
    seen.requests.filter(({ tools }) => tools.length > 0 === hasTools),
  );
  const own = (main ?? []).flatMap(promptsIn).filter((text) => text.trim() && !text.includes(PROMPT));
  const asides = main?.length
    ? (side ?? []).map((request) => openingOf(request.instructions || (promptsIn(request)[0] ?? '')))
    : [];
  const rules = [...new Set(asides)]
    .filter(Boolean)
    .map((text): RequestClassRule => ({ class: 'side', when: { tools: [], text: { contains: text } } }));
  return {
    tool_prefix: offeredName(seen)?.slice(0, -TOOL.length) || undefined,
    own_prompts: own.length > 0 ? [...new Set(own.map(openingOf))] : undefined,
    request_classes: rules.length > 0 ? rules : undefined,
  };
}

function featuresIn({ greeting, seen }: Probed): Pick<Manifest, 'roles' | 'supported'> {
  const roles = guessRoles(seen?.offered ?? new Map());
  const { loadSession, sessionCapabilities } = greeting?.agentCapabilities ?? {};
  const has = {
    'approval.ask': true,
    'portable.mcp': offeredName(seen),
    'portable.sessions': loadSession || sessionCapabilities?.resume,
    'portable.files': roles.edit ?? roles.write,
    'portable.commands': roles.shell,
    'portable.delegation': roles.delegate,
  };
  return {
    roles: Object.keys(roles).length > 0 ? roles : undefined,
    supported: Object.entries(has).flatMap(([id, isThere]) => (isThere ? id : [])),
  };
}

function leftToDo({ greeting, session, seen, problem }: Probed): string[] {
  const logins = greeting?.authMethods?.map(({ id }) => id).join(', ');
  const modes = session?.modes?.availableModes.map(({ id }) => id).join(', ');
  const wasReached = Boolean(seen?.requests.length);
  return [
    !wasReached &&
      `No request reached the model${problem ? ` (${problem})` : ''}. Put {{base_url}}, {{api_key}} and {{model}} where the agent reads them, in "env" or "files", and set "wires".`,
    !session &&
      logins &&
      `It opened no session. If it wants a login, set "auth_method" to the one of these that reads a key: ${logins}.`,
    wasReached &&
      !offeredName(seen) &&
      "The runner's MCP tool was not offered to the model. If the agent defers tools or starts servers late, switch that off. If it takes servers only from a file, put {{mcp_servers}} there. If it takes none, make mcp_transports an empty list.",
    modes &&
      `It starts in the mode "${session?.modes?.currentModeId}". If that does not ask the client before a tool runs, set "mode" to the one of these that does: ${modes}.`,
  ].filter((line) => typeof line === 'string' && line !== '') as string[];
}

export async function draftManifest(
  words: readonly string[],
  own: Readonly<Record<string, string>>,
  options: ProbeOptions,
): Promise<Draft> {
  const command = anchored(words);
  const isPointed = [...textsIn([command, own], [])].some(({ text }) => /\{\{\s*(base|root)_url/.test(text));
  const usualFor = (wire = ''): Record<string, string> =>
    Object.fromEntries(
      Object.entries(isPointed ? {} : USUAL_VARIABLES)
        .filter(([start]) => !wire || wire.startsWith(start))
        .flatMap(([, variables]) => Object.entries(variables)),
    );
  const provisional: Manifest = {
    name: 'agent',
    transport: 'acp',
    wires: ['openai-chat'],
    command,
    env: { ...usualFor(), ...own },
  };

  let probed = await probeAgent(provisional, options);
  if (!probed.greeting) {
    const remedy =
      'Give the command that an editor would start, such as: conformance init --acp -- my-agent --acp';
    throw new InputError({
      code: 'not-acp',
      cause: `the command does not serve ACP: ${probed.problem}`,
      remedy,
    });
  }
  const { agentInfo, agentCapabilities } = probed.greeting;
  const takesStdio = offeredName(probed.seen) !== undefined;
  const takesHttp = Boolean(agentCapabilities?.mcpCapabilities?.http);
  if (!takesStdio && takesHttp && probed.seen?.requests.length)
    probed = await probeAgent({ ...provisional, mcp_transports: ['http'] }, options);
  const mcp_transports: McpTransport[] = takesHttp ? (takesStdio ? ['http', 'stdio'] : ['http']) : ['stdio'];
  const wire = probed.seen?.requests[0]?.wire;
  const manifest: Manifest = {
    name: agentInfo?.name.trim() || basename(command[0] ?? 'agent'),
    runtime_version: agentInfo?.version,
    transport: 'acp',
    wires: [wire ?? 'openai-chat'],
    command,
    env: { ...usualFor(wire), ...own },
    mcp_transports,
    ...(probed.seen && toleratedRequestsIn(probed.seen)),
    ...featuresIn(probed),
  };
  return { manifest, toDo: leftToDo(probed) };
}
