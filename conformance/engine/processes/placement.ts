// For a runtime that does not share the runner's network or file system.
import { InputError } from '../../../schemas/load/diagnostic.js';
import { mapTexts } from '../../chapters/kit/text.js';
import type { ScriptedModel } from '../../model/kit/exchange.js';
import { startScriptedModel } from '../../model/server.js';
import type { Launch } from './launch.js';
import { RuntimeProcess } from './runtime-process.js';

export interface Placement {
  /** The address that the scripted model listens on. By default 127.0.0.1. */
  readonly modelListen?: string;
  /** The host by which the runtime reaches it. By default the same. */
  readonly modelHost?: string;
  /** The folder in which workspaces are made. By default the system's temporary one. */
  readonly workspaces?: string;
  /** The path at which the runtime sees that folder. By default the same. */
  readonly workspacesAs?: string;
}

export async function startPlacedModel({
  modelListen,
  modelHost,
  specVersion,
}: Placement & { readonly specVersion?: string }): Promise<ScriptedModel> {
  try {
    return await startScriptedModel({ host: modelListen, advertisedHost: modelHost, specVersion });
  } catch (error) {
    if (modelListen === undefined || !(error instanceof Error && 'syscall' in error)) throw error;
    throw new InputError({
      code: 'model-listen',
      cause: `the model cannot listen on ${modelListen}: ${error.message}`,
      remedy:
        "Give --model-listen one of this machine's addresses, and --model-host the one that the runtime uses.",
    });
  }
}

const withPathReplaced = <Value>(value: Value, from: string, to: string): Value =>
  mapTexts(value, (text) => text.split(from).join(to));

/** Sees the scratch root under another path. Both paths end in a random name, so no other text holds them. */
export class MountedProcess extends RuntimeProcess {
  constructor(
    launch: Launch,
    home: string,
    private readonly root: { readonly ours: string; readonly theirs: string },
  ) {
    super(launch, home);
  }

  override async request(method: string, params: object, onAnswer?: () => void): Promise<unknown> {
    const { ours, theirs } = this.root;
    const answer = await super.request(method, withPathReplaced(params, ours, theirs), onAnswer);
    return withPathReplaced(answer, theirs, ours);
  }
}
