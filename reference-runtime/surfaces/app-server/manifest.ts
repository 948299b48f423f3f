/** The part of the protocol that is spoken. A request in neither list is refused too, without a reason. */
export const MANIFEST = {
  version: 1,
  /** The release of Codex whose schemas the messages fit. */
  protocol_version: '0.177.3',
  served: [
    'initialize',
    'thread/start',
    'thread/resume',
    'thread/unsubscribe',
    'turn/start',
    'turn/interrupt',
  ],
  refused: {
    'turn/steer': 'A running turn takes no more input. Interrupt it, and start another.',
    'thread/fork': 'A thread has one history.',
    'thread/revert': 'A thread has one history.',
    'thread/list': '`harness sessions` lists the threads.',
    'thread/read': '`thread/resume` gives the history.',
    'thread/compact/start': 'A thread is compacted when it fills --context-window.',
    'model/list': '`harness providers` lists the presets and their models.',
    'account/read': 'The credential comes from flags or a profile.',
    'account/login/start': 'The credential comes from flags or a profile.',
    'config/read': 'Settings come from flags or a profile.',
    'command/exec': 'A program runs only as a call in a turn.',
  },
  asked_of_client: [
    'item/tool/call',
    'item/commandExecution/requestApproval',
    'item/fileChange/requestApproval',
  ],
  notified: [
    'thread/started',
    'turn/started',
    'item/started',
    'item/agentMessage/delta',
    'item/reasoning/summaryTextDelta',
    'item/completed',
    'serverRequest/resolved',
    'warning',
    'error',
    'thread/tokenUsage/updated',
    'turn/completed',
  ],
} as const;

export type ServedMethod = (typeof MANIFEST.served)[number];

/** The server's only way to reach its client, so it can send nothing that the manifest lacks. */
export interface Client {
  /** `signal` withdraws it. */
  request(
    method: (typeof MANIFEST.asked_of_client)[number],
    params: { readonly threadId: string; readonly [field: string]: unknown },
    signal: AbortSignal,
  ): Promise<unknown>;
  notify(method: (typeof MANIFEST.notified)[number], params: object): void;
}
