// Assembles runs from settings. The commands and the bridges differ only in the `AgentHost` that they pass.

import type { Item, JournalEntry, RunEvent, Stop } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import type { Approver, RunOptions, RunOutcome } from '../loop/options.js';
import { run } from '../loop/run.js';
import { Steering } from '../loop/steering.js';
import { hideVariables, readVariable } from '../providers/credentials/environment.js';
import { Secrets } from '../providers/credentials/secrets.js';
import { keyVariables, modelId, presetsOf } from '../providers/presets.js';
import type { EditorBuffers } from '../tools/files/file-contents.js';
import { gatherContributions } from './contributions.js';
import type { Extension } from './extension.js';
import { unknownToolWarnings } from './hook-files/idle-hooks.js';
import { instructionLayers, joinInstruction } from './instructions.js';
import { recordUnlessRefused, syncingBeforeRun } from './recording.js';
import {
  redactedEntry,
  redactingApprover,
  redactingEmit,
  redactingHook,
  redactingTool,
} from './redaction.js';
import { openProvider } from './resolve-model.js';
import { runSettings } from './run-settings.js';
import { sessionFolder } from './sessions/folder.js';
import { openSession } from './sessions/session.js';
import { type AgentSettings, resolveSettings, type Warn } from './settings.js';
import { summarise } from './summarise.js';

/** The program around an agent. Secrets are redacted from everything that it is given. */
export interface AgentHost {
  /** Without one, every call above the approval ceiling is denied. */
  readonly approver?: Approver;
  /** The approver has nobody to ask, so a read of a likely secret is not put to it. */
  readonly isUnattended?: boolean;
  /** Asks a person, whatever the approver said, about a program that is not listed or about network access. */
  readonly askPerson?: Approver;
  /** A program has started. `soFar` gives what it has written until then. */
  readonly onOutput?: (callId: string, soFar: () => string) => void;
  /** The file tools read and write through these. */
  readonly buffers?: EditorBuffers;
  readonly onEvent?: (event: RunEvent) => void;
  /** Receives what events leave out, such as the text of each result. */
  readonly onEntry?: (entry: JournalEntry) => void;
  readonly extensions?: readonly Extension[];
}

/** Options that apply to one prompt. */
export type PromptOptions = Pick<RunOptions, 'output_schema' | 'attachments'>;

/** One conversation. */
export interface Agent {
  readonly workspace: string;
  readonly model: string;
  readonly sessionId?: string;
  /** The history so far, including that of a resumed session. */
  readonly conversation: readonly Item[];
  /** Continues the conversation. Limits count from zero for each prompt, and only one prompt runs at a time. */
  prompt(input: string, signal?: AbortSignal, promptOptions?: PromptOptions): Promise<RunOutcome>;
  /**
   * Hands a message to the prompt that is running. A `steered` event tells when it joins the conversation. False if
   * no prompt is running: send the message as the next one then.
   */
  steer(message: string): boolean;
  /** Between prompts: adds a message that the model reads with the next one. */
  addNote(text: string): void;
  /** Between prompts: changes to another model of the same provider. */
  useModel(name: string): void;
  /** Between prompts: replaces the conversation with a summary, if the model gives one that is shorter. */
  compact(focus?: string, signal?: AbortSignal): Promise<Stop>;
  close(): Promise<void>;
}

/** Rejects with an InputError before any request. It takes the variables that hold keys out of `process.env`. */
export async function openAgent(typed: AgentSettings, host: AgentHost = {}): Promise<Agent> {
  const secrets = new Secrets();
  const listeners = [host.onEvent];
  const emit = redactingEmit(secrets, (event) => {
    for (const listener of listeners) listener?.(event);
  });
  const warn: Warn = (code, message) => emit({ kind: 'warning', code, message });

  const resolved = resolveSettings(typed, warn);
  const { settings, workspace } = resolved;
  if (settings.session === false && settings.resume !== undefined) {
    throw new InputError({
      code: 'bad-options',
      cause: '--resume needs a session',
      remedy: 'Drop --no-session.',
    });
  }
  const fixed = runSettings(settings);
  const layers = instructionLayers(resolved, warn);
  const presets = presetsOf(resolved.config);
  const provider = await openProvider(presets, settings, secrets, emit);
  let { model } = provider;
  const variables = keyVariables(presets);
  for (const name of variables) secrets.add(readVariable(name));
  variables.push(settings.apiKeyEnv ?? '', settings.oauthTokenEnv ?? '');
  hideVariables((name, value) => variables.includes(name) || secrets.appearIn(value));

  const folder = sessionFolder(settings.sessionDir);
  const session =
    settings.session === false
      ? undefined
      : await openSession({ folder, workspace, model, resume: settings.resume, warn });
  const approver = host.approver && redactingApprover(secrets, host.approver);
  const addSecret = (secret: string): void => secrets.add(secret);
  const context = { settings, workspace, model, sessionId: session?.id, approver, warn, addSecret };
  const fileOptions = {
    buffers: host.buffers,
    conversation: session?.conversation,
    redact: (text: string) => secrets.redactExcerpt(text),
    askPerson: host.askPerson && redactingApprover(secrets, host.askPerson),
    onOutput: (callId: string, soFar: () => string) =>
      host.onOutput?.(callId, () => secrets.redactExcerpt(soFar())),
    guard_secrets: approver !== undefined && !host.isUnattended && !settings.readSecrets,
  };
  const { contributions, options, forEachContribution } = await gatherContributions(
    context,
    host.extensions,
    fileOptions,
  ).catch((error) => {
    session?.close();
    throw error;
  });
  listeners.push(...contributions.map(({ onEvent }) => onEvent));

  const common: RunOptions = {
    ...fixed,
    ...secrets.redact({ ...options, tools: [], hooks: [] }),
    model,
    agents: options.agents?.map((agent) => ({
      ...secrets.redact(agent),
      model: agent.model && modelId(provider.preset, agent.model),
    })),
    approver,
    hooks: options.hooks.map((hook) => redactingHook(secrets, hook)),
    announce: Object.assign(
      {
        credential_source: provider.credentialSource,
        cwd: workspace,
        profiles: resolved.layers.map(({ name, source, sha256 }) => ({ name, source, sha256 })),
        context: layers.files,
      },
      ...contributions.map(({ announce }) => announce),
    ),
  };
  const setup = { ...common, tools: [...options.tools], hooks: [...options.hooks] };
  for (const message of unknownToolWarnings(setup)) warn('hook-tool-unknown', message);
  let earlier: NonNullable<RunOptions['continues']> = { conversation: session?.conversation ?? [] };
  let isRunning = false;
  let hasRun = false;
  let steering: Steering | undefined;

  function record(entry: JournalEntry): void {
    const redacted = redactedEntry(secrets, entry);
    const isOtherModel = redacted.kind === 'spend' && model.name !== session?.header.model;
    session?.append(isOtherModel ? { ...redacted, model: model.name } : redacted);
    host.onEntry?.(redacted);
  }

  async function runPrompt(
    input: string,
    signal?: AbortSignal,
    promptOptions?: PromptOptions,
  ): Promise<RunOutcome> {
    await provider.renew().catch((error) => {
      // The token may be good for a while yet. If it is not, this prompt fails, and the next tries again.
      if (!hasRun || !(error instanceof InputError)) throw error;
      warn('credential-not-renewed', error.message);
    });
    hasRun = true;
    await forEachContribution((contribution) => contribution.refresh?.());
    const added = await Promise.all(
      contributions.map(({ instructions }) =>
        typeof instructions === 'function' ? instructions() : instructions,
      ),
    );
    const instructions = secrets.redact(joinInstruction([...layers.texts, ...added]));
    const recording = recordUnlessRefused(record, emit);
    const ended = await run({
      ...common,
      model,
      tools: options.tools.map((tool) => redactingTool(secrets, syncingBeforeRun(tool, session))),
      withheld: secrets.redact(options.withheld),
      ...promptOptions,
      ...recording,
      input,
      instructions,
      continues: earlier,
      signal,
      steering,
    });
    session?.sync();
    if (ended.stop.kind !== 'refused') earlier = ended;
    const outcome = secrets.redact(ended);
    await forEachContribution((contribution) => contribution.afterRun?.(outcome, input));
    if (session?.hasFile && ended.stop.kind !== 'refused')
      emit({ kind: 'session', id: session.id, path: session.path });
    return outcome;
  }

  function refuseIfRunning(): void {
    if (isRunning) throw new InputError({ code: 'busy', cause: 'an earlier prompt is still running' });
  }

  function refuseUnlessBetweenPrompts(): void {
    refuseIfRunning();
    if (earlier.checkpoint)
      throw new InputError({ code: 'busy', cause: 'a call still waits for a decision' });
  }

  function exclusively<Result>(work: () => Promise<Result>): Promise<Result> {
    refuseIfRunning();
    isRunning = true;
    return work().finally(() => {
      isRunning = false;
      steering = undefined;
    });
  }

  async function compact(focus: string, signal?: AbortSignal): Promise<Stop> {
    await provider.renew();
    const options = { ...common, model, signal, journal: record };
    const { stop, shortened } = await summarise(earlier.conversation, focus, options);
    if (shortened) {
      earlier = { conversation: shortened };
      record({ kind: 'history', items: shortened });
    }
    return secrets.redact(stop);
  }

  return {
    workspace,
    get model() {
      return model.name;
    },
    sessionId: session?.id,
    get conversation() {
      return secrets.redact(earlier.conversation);
    },
    prompt: async (input, signal, promptOptions) =>
      exclusively(() => {
        steering = new Steering();
        return runPrompt(secrets.redact(input), signal, promptOptions);
      }),
    async compact(focus = '', signal) {
      refuseUnlessBetweenPrompts();
      return exclusively(() => compact(secrets.redact(focus), signal));
    },
    addNote(text) {
      refuseUnlessBetweenPrompts();
      const note = { kind: 'user', text: secrets.redactExcerpt(text) } as const;
      earlier = { conversation: [...earlier.conversation, note] };
      record({ kind: 'items', items: [note] });
    },
    useModel(name) {
      refuseIfRunning();
      model = { ...model, name: modelId(provider.preset, name) };
    },
    steer: (message) => isRunning && steering?.send(secrets.redact(message)) === true,
    async close() {
      await forEachContribution((contribution) => contribution.close?.());
      session?.close();
    },
  };
}
