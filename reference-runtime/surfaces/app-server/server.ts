// `harness app-server`: the Codex app-server protocol on stdio.
import { JSONRPCErrorCode, JSONRPCErrorException } from 'json-rpc-2.0';
import type { AppServerInitialize, AppServerThreadSettings } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { BarePeer } from '../../../schemas/protocol/bare-peer.js';
import {
  type FrameFault,
  MAX_FRAME_LENGTH,
  methodNotFound,
  paramsOf,
} from '../../../schemas/protocol/peer.js';
import { packageInfo } from '../../../schemas/support/package-info.js';
import type { AgentSettings } from '../../agent/settings.js';
import { stateFolder } from '../../support/folders.js';
import type { Conversation } from '../bridge/conversation.js';
import { Conversations } from '../bridge/conversations.js';
import { type Client, MANIFEST, type ServedMethod } from './manifest.js';
import { Thread } from './thread.js';

const { InvalidRequest, ParseError } = JSONRPCErrorCode;

const FRAME_ERRORS: Readonly<Record<FrameFault['kind'], object>> = {
  'not-json': { code: ParseError, message: 'This line is not JSON. Send one message a line.' },
  'not-json-rpc': { code: InvalidRequest, message: 'This is no request, notification or response.' },
  oversized: { code: InvalidRequest, message: `A line may have ${MAX_FRAME_LENGTH} characters at most.` },
};

const REASONS = new Map<string, string>(Object.entries(MANIFEST.refused));
const isServed = (method: string): method is ServedMethod => MANIFEST.served.some((name) => name === method);

const SERVER_INFO = {
  // Clients take the first version in it for the protocol's, and refuse an old one.
  userAgent: `app-server-protocol/${MANIFEST.protocol_version} ${packageInfo.name}/${packageInfo.version}`,
  platformFamily: process.platform === 'win32' ? 'windows' : 'unix',
  platformOs: process.platform.replace('darwin', 'macos').replace('win32', 'windows'),
};

export async function serveAppServer(flags: AgentSettings): Promise<void> {
  const conversations = new Conversations(flags);
  const threads = new WeakMap<Conversation, Thread>();
  let initializeParams: AppServerInitialize | undefined;
  const client: Client = {
    async request(method, params, signal) {
      signal.throwIfAborted();
      const { id, answer, withdraw } = peer.ask(method, params);
      signal.addEventListener('abort', withdraw);
      return answer.finally(() => {
        signal.removeEventListener('abort', withdraw);
        // This tells the client to take the question off its screen.
        client.notify('serverRequest/resolved', { threadId: params.threadId, requestId: id });
      });
    },
    notify(method, params) {
      if (!initializeParams?.capabilities?.optOutNotificationMethods?.includes(method))
        peer.notify(method, params);
    },
  };

  async function open(asked: AppServerThreadSettings, resume?: string): Promise<Thread> {
    if (asked.dynamicTools?.length && !initializeParams?.capabilities?.experimentalApi) {
      const cause = 'dynamicTools needs capabilities.experimentalApi in initialize';
      throw new InputError({ code: 'unsupported', cause });
    }
    const thread = await Thread.open(conversations, client, asked, { model: flags.model, resume });
    threads.set(thread.conversation, thread);
    return thread;
  }

  function findThread(id: string): Thread | undefined {
    const conversation = conversations.find(id);
    return conversation && threads.get(conversation);
  }

  function threadNamed(id: string): Thread {
    const thread = findThread(id);
    if (thread) return thread;
    const remedy = 'Open one with thread/start or thread/resume.';
    throw new InputError({ code: 'no-thread', cause: `no thread "${id}" is open`, remedy });
  }

  const methods: Readonly<Record<ServedMethod, (params: unknown) => unknown>> = {
    initialize(params) {
      if (initializeParams) throw new JSONRPCErrorException('Already initialized', InvalidRequest);
      initializeParams = paramsOf('AppServerInitialize', params);
      return { ...SERVER_INFO, codexHome: stateFolder() };
    },
    async 'thread/start'(params) {
      const answer = (await open(paramsOf('AppServerThreadSettings', params ?? {}))).describe();
      setImmediate(() => client.notify('thread/started', { thread: answer.thread }));
      return answer;
    },
    async 'thread/resume'(params) {
      const { threadId } = paramsOf('AppServerThreadReference', params);
      const asked = paramsOf('AppServerThreadSettings', params);
      const thread = findThread(threadId) ?? (await open(asked, threadId));
      thread.applySettings(asked);
      return thread.describe();
    },
    async 'thread/unsubscribe'(params) {
      const { threadId } = paramsOf('AppServerThreadReference', params);
      const wasOpen = findThread(threadId) !== undefined;
      await conversations.close(threadId);
      return { status: wasOpen ? 'unsubscribed' : 'notLoaded' };
    },
    'turn/start'(params) {
      const asked = paramsOf('AppServerTurnStart', params);
      return threadNamed(asked.threadId).startTurn(asked);
    },
    'turn/interrupt'(params) {
      const { threadId, turnId } = paramsOf('AppServerTurnReference', params);
      threadNamed(threadId).interrupt(turnId);
    },
  };

  // A notification gets no answer, so `initialized` needs no case of its own.
  function handle(method: string, params: unknown): unknown {
    if (!isServed(method)) throw methodNotFound([method, REASONS.get(method)].filter(Boolean).join('. '));
    if (!initializeParams && method !== 'initialize')
      throw new JSONRPCErrorException('Not initialized', InvalidRequest);
    return methods[method](params);
  }

  const peer: BarePeer = new BarePeer(process.stdin, process.stdout, handle, ({ kind }) => {
    peer.send({ id: null, error: FRAME_ERRORS[kind] });
    if (kind === 'oversized') process.exitCode = 1;
  });
  await conversations.closeAfter(peer.ended);
}
