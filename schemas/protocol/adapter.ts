// Serves the protocol on stdin and stdout, so that an adapter is one function.
import { Console } from 'node:console';
import { JSONRPCErrorCode } from 'json-rpc-2.0';
import type {
  ApprovalAnswer,
  ApprovalParams,
  HookAnswer,
  HookCall,
  HookPoint,
  InitializeResult,
  RunEvent,
  RunParams,
  RunResult,
  SteerParams,
  SteerResult,
  ToolResult,
} from '../generated/index.js';
import { InputError } from '../load/diagnostic.js';
import { type FrameFault, MAX_FRAME_LENGTH, methodNotFound, Peer, paramsOf } from './peer.js';

export type * from '../generated/index.js';

export interface CallRequest {
  readonly call_id?: string;
  readonly name: string;
  readonly arguments: unknown;
}

/** The runner, as one run sees it. Its answers are handed on unchecked: judging them is the runtime's job. */
export interface Host<Kept = unknown> {
  /** Fires on `cancel`, and when the runner goes away. */
  readonly signal: AbortSignal;
  /** What the run named by `continues` gave to `keep`. */
  readonly earlier: Kept | undefined;
  /** Holds this run's conversation, in any form, for a run that continues it. */
  keep(conversation: Kept): void;
  /** For a runtime whose abort takes time: `cancel` is answered once this has settled. */
  onCancel(abort: () => Promise<unknown>): void;
  /** Takes the messages that the user sends during the run. `take` says whether it has accepted one. */
  onSteer(take: (input: string) => boolean | Promise<boolean>): void;
  callTool(call: CallRequest & { readonly time_left_ms?: number }): Promise<ToolResult>;
  requestApproval(call: CallRequest & Pick<ApprovalParams, 'risk'>): Promise<ApprovalAnswer>;
  callHook(call: {
    hook: string;
    point: HookPoint;
    call?: HookCall;
    outcome?: ToolResult;
    text?: string;
  }): Promise<HookAnswer>;
  emit(event: RunEvent): void;
}

/** Sends requests and notifications to the runner. */
export type Runner = Pick<Peer, 'request' | 'notify'>;

export interface Adapter<Kept = unknown> extends InitializeResult {
  run(params: RunParams, host: Host<Kept>): Promise<RunResult>;
  /** The methods of the other chapters, by name. */
  readonly methods?: Readonly<Record<string, (params: unknown, runner: Runner) => unknown>>;
  /** Called with what a run gave to `keep`, once the runner will no longer continue it. */
  forget?(conversation: Kept): void;
  /** Called when the runner has gone, before the process exits. */
  close?(): Promise<void>;
}

interface ActiveRun {
  readonly controller: AbortController;
  abort?: () => Promise<unknown>;
  steer?: (input: string) => boolean | Promise<boolean>;
}

const FRAME_ERRORS: Readonly<Record<FrameFault['kind'], { code: number; message: string }>> = {
  'not-json': { code: JSONRPCErrorCode.ParseError, message: 'Parse error: send one JSON message a line' },
  'not-json-rpc': {
    code: JSONRPCErrorCode.InvalidRequest,
    message: 'Invalid request: not a JSON-RPC 2.0 message',
  },
  oversized: {
    code: JSONRPCErrorCode.InvalidRequest,
    message: `A line is over ${MAX_FRAME_LENGTH} characters`,
  },
};

/** Serves until stdin ends, and then exits the process. `console` goes to stderr, as stdout is the protocol's. */
export async function serve<Kept>(adapter: Adapter<Kept>): Promise<never> {
  globalThis.console = new Console(process.stderr);
  const active = new Map<string, ActiveRun>();
  const kept = new Map<string, Kept>();

  async function run(params: RunParams): Promise<RunResult> {
    const { run_id, continues } = params;
    if (active.has(run_id))
      throw new InputError({ code: 'run-id', cause: `run "${run_id}" is already in progress` });
    if (continues !== undefined && !kept.has(continues)) {
      throw new InputError({
        code: 'run-id',
        // Without the run's id, so that a report groups these errors as one.
        cause: 'the run to continue kept no conversation',
        remedy:
          'Call host.keep(conversation) in each run and start from host.earlier, or do not declare loop.follow-up.',
      });
    }
    const state: ActiveRun = { controller: new AbortController() };
    const ask = <Answer>(method: string, fields: object): Promise<Answer> =>
      peer.request(method, { run_id, ...fields }) as Promise<Answer>;
    active.set(run_id, state);
    try {
      return await adapter.run(params, {
        signal: state.controller.signal,
        earlier: continues === undefined ? undefined : kept.get(continues),
        keep: (conversation) => void kept.set(run_id, conversation),
        onCancel(abort) {
          state.abort = abort;
        },
        onSteer(take) {
          state.steer = take;
        },
        callTool: (call) => ask('tool/call', call),
        requestApproval: (call) => ask('approval/request', call),
        callHook: (call) => ask('hook/call', call),
        emit: (event) => peer.notify('event', { run_id, event }),
      });
    } finally {
      active.delete(run_id);
    }
  }

  async function cancel(state: ActiveRun | undefined): Promise<void> {
    state?.controller.abort();
    await state?.abort?.();
  }

  async function steer({ run_id, input }: SteerParams): Promise<SteerResult> {
    return { accepted: (await active.get(run_id)?.steer?.(input)) ?? false };
  }

  function forget(runId: string): void {
    const conversation = kept.get(runId);
    kept.delete(runId);
    if (conversation !== undefined) adapter.forget?.(conversation);
  }

  function handle(method: string, params: unknown): unknown {
    const { runtime, supported, unsupported = {}, concurrency, model_name, methods = {} } = adapter;
    const { roles, request_classes, mcp_transports } = adapter;
    switch (method) {
      case 'initialize':
        paramsOf('InitializeParams', params);
        return {
          runtime,
          supported,
          unsupported,
          model_name,
          concurrency,
          roles,
          request_classes,
          mcp_transports,
        };
      case 'run':
        return run(paramsOf('RunParams', params));
      case 'cancel':
        return cancel(active.get(paramsOf('RunReference', params).run_id));
      case 'steer':
        return steer(paramsOf('SteerParams', params));
      case 'forget':
        return forget(paramsOf('RunReference', params).run_id);
      case 'ping':
        // By the next turn of the event loop, every earlier line has been acted on.
        return new Promise((resolve) => setImmediate(resolve));
      default:
        if (!Object.hasOwn(methods, method)) throw methodNotFound(method);
        return methods[method]?.(params, peer);
    }
  }

  let exitCode = 0;
  const peer: Peer = new Peer(process.stdin, process.stdout, handle, ({ kind }) => {
    if (kind === 'oversized') exitCode = 1;
    peer.send({ jsonrpc: '2.0', id: null, error: FRAME_ERRORS[kind] });
  });
  await peer.ended;
  await Promise.allSettled([...[...active.values()].map(cancel), adapter.close?.()]);
  await new Promise((resolve) => setImmediate(() => process.stdout.write('', resolve)));
  process.exit(exitCode);
}
