// Serves the protocol by being the ACP client of a manifest's agent. Each case gets a process and a home of its own.
import { readFileSync, writeFileSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { type Host, type RunParams, type RunResult, serve } from '../../../schemas/protocol/adapter.js';
import { fillData } from '../../chapters/kit/template.js';
import { declarationOf } from '../manifest/declaration.js';
import { Launcher, type PreparedRun, scratchFolder, TOOL_SERVER } from '../manifest/launcher.js';
import { usedPlaceholders } from '../manifest/placeholders.js';
import { writeFiles } from '../manifest/run-files.js';
import { AgentProcess } from './agent-process.js';
import { AcpClient, AgentError, type SessionSettings } from './client.js';
import { Observer } from './observer.js';
import { CANCELLED } from './permissions.js';
import { Turn } from './turn.js';

/** An agent takes up to 500 MB. */
const MAX_AGENTS = 4;
/** Left to itself, an agent may retry a failing provider for minutes. */
const DEFAULT_RETRIES = 2;
const SESSION_FILE = '.acp-session-id';

interface Agent {
  /** Each case has its own, so it identifies the case. */
  readonly baseUrl: string;
  /** Runs that differ in this cannot share the process. */
  readonly settings: string;
  readonly home: string;
  readonly process: AgentProcess;
  readonly client: AcpClient;
  readonly ready: Promise<unknown>;
  /** The latest turn. A case plays one run at a time. */
  turn: Turn;
}

interface Conversation {
  readonly agent: Agent;
  readonly sessionId: Promise<string>;
}

const launcher = await Launcher.ofThisProcess();
const { manifest } = launcher;
const used = usedPlaceholders(manifest);
const agents = new Set<Agent>();
/** The cases, by base URL, whose `session/new` names a stdio server whatever the manifest prefers (ACP-2). */
const casesOnStdio = new Set<string>();
/** Set once the doctor has found that the agent does not ask the model. */
let observer: Observer | undefined;

/** A server that the manifest itself passes to the agent is left out of `session/new`. */
const isInManifest = (server: string): boolean =>
  used.has('mcp_servers') || (server === TOOL_SERVER && (used.has('mcp_url') || used.has('mcp_script')));

function start(run: PreparedRun, known: Pick<Agent, 'baseUrl' | 'settings' | 'turn'>): Agent {
  writeFiles(manifest, run.home, run.values);
  const invocation = launcher.invocation(manifest.command, run);
  const process = new AgentProcess(observer?.wrap(invocation) ?? invocation);
  const client = new AcpClient(process, {
    update: (notification) => agent.turn.update(notification),
    permission: async (request) => (agents.has(agent) ? agent.turn.permission(request) : CANCELLED),
  });
  const agent: Agent = {
    ...known,
    home: run.home,
    process,
    client,
    ready: client.initialize(manifest.auth_method),
  };
  agents.add(agent);
  return agent;
}

async function openSession(
  { client, ready, home }: Agent,
  settings: SessionSettings,
  resume = false,
): Promise<string> {
  await ready;
  const file = join(home, SESSION_FILE);
  const sessionId = resume ? readFileSync(file, 'utf8') : (await client.newSession(settings)).sessionId;
  if (resume) await client.loadSession(sessionId, settings);
  else writeFileSync(file, sessionId);
  if (manifest.mode) await client.setMode(sessionId, manifest.mode);
  return sessionId;
}

/** A second conversation of a case is a second session of the same process, where its settings allow. */
function begin(given: RunParams, turn: Turn): Conversation {
  const params = { ...given, timing: { max_retries: DEFAULT_RETRIES, ...given.timing } };
  const { model, session, instructions, limits, timing, context_window } = params;
  const baseUrl = model.base_url;
  const settings = JSON.stringify([
    model,
    session,
    instructions,
    limits,
    timing,
    context_window,
    params.settings,
  ]);
  const running = [...agents].find((each) => each.settings === settings && !isInManifest(TOOL_SERVER));
  const home = running?.home ?? session?.folder ?? scratchFolder();
  const run = launcher.prepare(params, home, (call) => agent.turn.host.callTool(call));
  const isOnStdio = casesOnStdio.has(baseUrl);
  const values = isOnStdio ? { ...run.values, mcp_servers: {} } : run.values;
  const agent: Agent = running ?? start({ ...run, values }, { baseUrl, settings, turn });
  const servers = isOnStdio ? run.servers('stdio') : run.servers().filter(({ name }) => !isInManifest(name));
  const meta = fillData(manifest.session_meta, values) as SessionSettings['meta'];
  return { agent, sessionId: openSession(agent, { cwd: run.workspace, servers, meta }, session?.resume) };
}

async function run(params: RunParams, host: Host<Conversation>): Promise<RunResult> {
  const turn = new Turn(params, host);
  const conversation = host.earlier ?? begin(params, turn);
  const { agent } = conversation;
  host.keep(conversation);
  agent.turn = turn;
  try {
    return await turn.play(agent.client, conversation.sessionId);
  } catch (error) {
    // If the agent refuses a stored session or a case's server, the case judges that. Any other refusal means that the manifest is wrong.
    const isJudged = params.session?.resume || params.mcp_servers?.length || casesOnStdio.has(agent.baseUrl);
    if (error instanceof AgentError && isJudged) return { stop: { kind: 'failed', message: error.message } };
    throw error;
  }
}

async function end(agent: Agent): Promise<void> {
  await agent.process.kill();
  agents.delete(agent);
  casesOnStdio.delete(agent.baseUrl);
  // Some agents fill their home with megabytes. What cannot be removed now goes when the suite ends.
  await rm(agent.home, { recursive: true, force: true }).catch(() => {});
}

const baseUrlIn = (params: unknown): string => (params as { base_url: string }).base_url;
const agentsOf = (params: unknown): Agent[] =>
  [...agents].filter(({ baseUrl }) => baseUrl === baseUrlIn(params));

await serve<Conversation>({
  runtime: await launcher.runtime(),
  ...declarationOf(manifest),
  concurrency: Math.min(availableParallelism(), MAX_AGENTS),
  run,
  // For the cases of `acp.rules` (adapt-case.ts), and for the doctor.
  methods: {
    'acp/insist-on-stdio': (params) => void casesOnStdio.add(baseUrlIn(params)),
    'acp/transcripts': (params) => agentsOf(params).map(({ process }) => process.transcript),
    async 'acp/observe'() {
      observer = await Observer.start();
    },
    'acp/observed': (params) =>
      agentsOf(params).map(({ home, process }) => observer?.observed(home, process.stderr)),
  },
  forget: ({ agent }) => void end(agent),
  close: async () => void (await Promise.all([...agents].map(end))),
});
