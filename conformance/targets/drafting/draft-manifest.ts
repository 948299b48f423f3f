// Drafts the manifest of an ACP agent from what a probe shows.
import { existsSync } from 'node:fs';
import { basename, resolve } from 'node:path';
import type { Manifest, McpTransport, RequestClassRule } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { textsIn } from '../../chapters/kit/template.js';
import { offeredName, PROMPT, type ProbeRecord, promptsIn, TOOL } from '../doctor/probe.js';
import { HOW_TO_POINT_IT, WANTS_LOGIN } from '../doctor/unreached-model.js';
import { findProgram } from '../manifest/find-program.js';
import { guessRoles } from './guess-roles.js';
import { type Probed, type ProbeOptions, probeAgent } from './probe-agent.js';

/** The variables that the providers' own SDKs read, and so most agents. Each key is the start of a wire's name. */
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
function withAbsolutePaths(words: readonly string[]): string[] {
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

function toleratedRequestsIn(seen: ProbeRecord): Partial<Manifest> {
  const main = seen.requests.filter(({ tools }) => tools.length > 0);
  // If no request offers a tool, side requests cannot be told from the others.
  const side = main.length > 0 ? seen.requests.filter(({ tools }) => tools.length === 0) : [];
  const own = main.flatMap(promptsIn).filter((text) => text.trim() && !text.includes(PROMPT));
  const sideOpenings = side.map((request) =>
    openingOf(request.instructions || (promptsIn(request)[0] ?? '')),
  );
  const rules = [...new Set(sideOpenings)]
    .filter(Boolean)
    .map((text): RequestClassRule => ({ class: 'side', when: { tools: [], text: { contains: text } } }));
  return {
    tool_prefix: offeredName(seen)?.slice(0, -TOOL.length) || undefined,
    own_prompts: own.length > 0 ? [...new Set(own.map(openingOf))] : undefined,
    request_classes: rules.length > 0 ? rules : undefined,
  };
}

function featuresIn({ initialized, seen }: Probed): Pick<Manifest, 'roles' | 'supported'> {
  const roles = guessRoles(seen?.offered ?? new Map());
  const { loadSession, sessionCapabilities } = initialized?.agentCapabilities ?? {};
  const has = {
    'approval.ask': offeredName(seen),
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

function whyUnreached({ initialized, problem = '', observations = [] }: Probed): string[] {
  const logins = initialized?.authMethods?.map(({ id }) => id).join(', ');
  return [
    [`No request reached the model${problem && ` (${problem})`}.`, ...observations].join('\n'),
    `${HOW_TO_POINT_IT} Then delete this draft and run init again, with --env NAME=VALUE for each variable and --file PLACE=FILE for each file of its home. Only then can the rest be drafted.`,
    ...(logins && WANTS_LOGIN.test(problem)
      ? [
          `It wants a login. If a key is not enough, give --auth-method with the one of these that reads a key: ${logins}.`,
        ]
      : []),
  ];
}

function leftToDo(probed: Probed): string[] {
  const { session, seen } = probed;
  if (!seen?.requests.length) return whyUnreached(probed);
  const { currentModeId, availableModes = [] } = session?.modes ?? {};
  const modes = availableModes.flatMap(({ id }) => (id === currentModeId ? [] : id)).join(', ');
  return [
    !offeredName(seen) &&
      "The runner's MCP tool was not offered to the model, so mcp_transports is empty and the cases that need that tool are skipped. If the agent defers tools or starts servers late, switch that off. If it takes servers only from a file, put {{mcp_servers}} there. Then list stdio or http in mcp_transports.",
    modes &&
      `It starts in the mode "${currentModeId}". If another of its modes asks the client before a tool runs, set "mode" to that one: ${modes}.`,
  ].filter((line) => typeof line === 'string' && line !== '') as string[];
}

/** `own` holds the settings that the user gave to `init`. */
export async function draftManifest(
  words: readonly string[],
  own: Pick<Manifest, 'env' | 'files' | 'auth_method'>,
  options: ProbeOptions,
): Promise<Draft> {
  const command = withAbsolutePaths(words);
  const hasModelUrl = [...textsIn([command, own], [])].some(({ text }) =>
    /\{\{\s*(base|root)_url/.test(text),
  );
  const usualFor = (wire = ''): Record<string, string> =>
    Object.fromEntries(
      Object.entries(hasModelUrl ? {} : USUAL_VARIABLES)
        .filter(([start]) => !wire || wire.startsWith(start))
        .flatMap(([, variables]) => Object.entries(variables)),
    );
  const provisional: Manifest = {
    name: 'agent',
    transport: 'acp',
    wires: ['openai-chat'],
    command,
    ...own,
    env: { ...usualFor(), ...own.env },
  };

  let probed = await probeAgent(provisional, options);
  if (!probed.initialized) {
    const remedy =
      'Give the command that an editor would start, such as: conformance init --acp -- my-agent --acp';
    throw new InputError({
      code: 'not-acp',
      cause: `the command does not serve ACP: ${probed.problem}`,
      remedy,
    });
  }
  const { agentInfo, agentCapabilities } = probed.initialized;
  const takesStdio = offeredName(probed.seen) !== undefined;
  const takesHttp = Boolean(agentCapabilities?.mcpCapabilities?.http);
  if (!takesStdio && takesHttp && probed.seen?.requests.length)
    probed = await probeAgent({ ...provisional, mcp_transports: ['http'] }, options);
  const mcp_transports: McpTransport[] = takesHttp ? (takesStdio ? ['http', 'stdio'] : ['http']) : ['stdio'];
  const wire = probed.seen?.requests[0]?.wire;
  const env = { ...usualFor(wire), ...own.env };
  const manifest: Manifest = {
    name: agentInfo?.name?.trim() || basename(command[0] ?? 'agent'),
    runtime_version: agentInfo?.version,
    transport: 'acp',
    wires: [wire ?? 'openai-chat'],
    command,
    ...own,
    env: Object.keys(env).length > 0 ? env : undefined,
    mcp_transports: wire && !offeredName(probed.seen) ? [] : mcp_transports,
    ...(probed.seen && toleratedRequestsIn(probed.seen)),
    ...featuresIn(probed),
  };
  return { manifest, toDo: leftToDo(probed) };
}
