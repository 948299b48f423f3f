// A conversation as a Codex thread, with the tools that its client has registered.

import { resolve } from 'node:path';
import type {
  AppServerThreadSettings,
  AppServerTool,
  AppServerTurnStart,
  Attachment,
} from '../../../schemas/generated/index.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { type AgentSettings, workspaceOf } from '../../agent/settings.js';
import type { Tool } from '../../loop/options.js';
import { readAttachment } from '../../support/attachment-file.js';
import { type Conversation, promptText } from '../bridge/conversation.js';
import type { Conversations } from '../bridge/conversations.js';
import { type CallDisplay, pastTurns } from './items.js';
import { type Client, MANIFEST } from './manifest.js';
import { TokenCounter } from './tokens.js';
import { Turn } from './turn.js';

const unsupported = (cause: string, remedy?: string): InputError =>
  new InputError({ code: 'unsupported', cause, remedy });

export class Thread {
  readonly #openedAt = Math.floor(Date.now() / 1000);
  readonly #display: CallDisplay;
  #approvalPolicy: AppServerThreadSettings['approvalPolicy'];
  readonly #tokens: TokenCounter;
  #turn?: Turn;

  private constructor(
    readonly conversation: Conversation,
    private readonly asked: AppServerThreadSettings,
    private readonly client: Client,
  ) {
    this.#approvalPolicy = asked.approvalPolicy;
    this.#tokens = new TokenCounter(conversation.contextWindow);
    const clientTools = new Set(asked.dynamicTools?.map(({ name }) => name));
    this.#display = { workspace: conversation.agent.workspace, clientTools };
  }

  /** A client may narrow what the flags and profiles allow, and never widen it. `overrides` wins over what it asks for. */
  static async open(
    conversations: Conversations,
    client: Client,
    asked: AppServerThreadSettings,
    overrides: AgentSettings,
  ): Promise<Thread> {
    // Whether such a call may run is up to the client that runs it.
    const toolOf = ({ name, description, inputSchema }: AppServerTool): Tool => ({
      name,
      description,
      input_schema: inputSchema,
      risk: 'low',
      mutates: true,
      run(input, { call_id, signal }) {
        const call = conversation.callOf({ call_id, name, arguments: input });
        if (call && thread.#turn) return thread.#turn.callClientTool(call, signal);
        throw new Error('The turn has ended.');
      },
    });
    const tools = asked.dynamicTools?.map(toolOf) ?? [];
    const conversation: Conversation = await conversations.open(
      {
        ...overrides,
        model: overrides.model ?? asked.model ?? undefined,
        workspace: asked.cwd ?? undefined,
        ...(asked.sandbox === 'read-only' && { write: false }),
        ...(asked.ephemeral && { session: false }),
      },
      {
        extension: () => ({
          tools,
          displaces: tools.map(({ name }) => name),
          instructions: [asked.baseInstructions, asked.developerInstructions].filter(Boolean).join('\n\n'),
        }),
      },
    );
    const thread: Thread = new Thread(conversation, asked, client);
    return thread;
  }

  /** The answer to `thread/start` and `thread/resume`. */
  describe(): { readonly thread: object; readonly [field: string]: unknown } {
    const { id, agent, settings } = this.conversation;
    const history = agent.conversation;
    const place = { cwd: agent.workspace, modelProvider: settings.provider ?? 'harness' };
    return {
      ...place,
      model: agent.model,
      approvalPolicy: this.#approvalPolicy === 'never' ? 'never' : 'on-request',
      approvalsReviewer: 'user',
      sandbox: { type: settings.write ? 'workspaceWrite' : 'readOnly' },
      thread: {
        ...place,
        id,
        sessionId: id,
        projectId: null,
        preview: history.find((item) => item.kind === 'user')?.text ?? '',
        ephemeral: agent.sessionId === undefined,
        createdAt: this.#openedAt,
        updatedAt: this.#openedAt,
        cliVersion: MANIFEST.protocol_version,
        source: 'appServer',
        status: this.#turn ? { type: 'active', activeFlags: [] } : { type: 'idle' },
        turns: pastTurns(history, this.#display),
      },
    };
  }

  /** Applies the settings that an open thread can change, and refuses a change to the others. */
  applySettings({ cwd, model, sandbox, approvalPolicy }: AppServerThreadSettings): void {
    const { agent, settings } = this.conversation;
    const fixed = (what: string): InputError =>
      unsupported(`an open thread cannot change its ${what}`, 'Give it in thread/start.');
    if (cwd && workspaceOf(cwd) !== agent.workspace) throw fixed('cwd');
    if (model && model !== this.asked.model && model !== agent.model) throw fixed('model');
    if (sandbox === 'read-only' && settings.write) throw fixed('sandbox');
    this.#approvalPolicy = approvalPolicy ?? this.#approvalPolicy;
  }

  startTurn({ input, outputSchema, sandboxPolicy, cwd, model, approvalPolicy }: AppServerTurnStart): object {
    this.conversation.refuseIfBusy();
    const attachments = input.filter(({ type }) => type !== 'text').map((part) => this.#attachmentIn(part));
    const prompt = promptText(
      input.flatMap(({ text }) => text ?? []),
      attachments,
    );
    this.applySettings({
      cwd,
      model,
      approvalPolicy,
      sandbox: sandboxPolicy?.type === 'readOnly' ? 'read-only' : null,
    });
    const turn = new Turn({
      ...this.#display,
      client: this.client,
      threadId: this.conversation.id,
      mayAsk: this.#approvalPolicy !== 'never',
      tokens: this.#tokens,
    });
    // Queued before the prompt, so it comes after the answer and before the run.
    setImmediate(() => turn.announce(prompt));
    const promptOptions = { attachments, ...(outputSchema && { output_schema: outputSchema }) };
    void this.#finishWhenDone(turn, this.conversation.prompt(prompt, turn, promptOptions));
    return { turn: turn.inProgress };
  }

  /** A turn that has ended is left alone, and so is the one after it. */
  interrupt(turnId: string): void {
    if (this.#turn?.id === turnId) this.conversation.cancel();
  }

  #attachmentIn({ type, url, path }: AppServerTurnStart['input'][number]): Attachment {
    if (type === 'localImage' && path)
      return readAttachment(resolve(this.conversation.agent.workspace, path));
    const [head, media_type = ''] = (type === 'image' && /^data:([^;,]*);base64,/.exec(url ?? '')) || [];
    if (head && url) return { media_type, data: url.slice(head.length) };
    throw unsupported(
      `this input of type "${type}" is not served`,
      'Send text, a localImage, or an image as a data URL.',
    );
  }

  async #finishWhenDone(turn: Turn, running: ReturnType<Conversation['prompt']>): Promise<void> {
    this.#turn = turn;
    const ending = await running.then(
      (outcome) => () => turn.finish(outcome),
      (error) => () => turn.finish({ stop: { kind: 'failed' } }, messageOf(error)),
    );
    this.#turn = undefined;
    // An interrupt is answered before the turn is said to have ended.
    setImmediate(ending);
  }
}
