// What the adapters for libraries have in common. None of it decides anything for the runtime.
import { existsSync, readFileSync } from 'node:fs';
import { messageOf } from '../../schemas/load/diagnostic.js';
import type {
  Attachment,
  CallRequest,
  HookAnswer,
  HookCall,
  HookDefinition,
  Host,
  Risk,
  RunParams,
  RunResult,
  Stop,
  ToolDefinition,
  Usage,
} from '../../schemas/protocol/adapter.js';

const RISKS: readonly Risk[] = ['low', 'medium', 'high', 'destructive'];

/** The protocol's default, which stands in for each library's own. */
export const DEFAULT_RETRIES = 3;

/** Libraries work out what Gemini demands from the model's name. The other wires accept any name. */
export const MODEL_NAME = 'gemini-3-flash-preview';

/** Runs spend most of their time waiting, some of it on back-offs that no setting shortens. */
export const CONCURRENCY = 16;

/** The version that is really loaded, which with the user's own copy is not the pinned one. */
export function versionOf(name: string): string {
  const entry = import.meta.resolve(name);
  for (let folder = new URL('.', entry); folder.pathname !== '/'; folder = new URL('..', folder)) {
    const file = new URL('package.json', folder);
    const found = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : {};
    if (found.name === name) return found.version;
  }
  return 'unknown';
}

/** A user's own copy need not have an adapter's `optionalDependencies`. It then declines what they are for. */
export function ifInstalled(name: string, capability: string): Record<string, string> {
  try {
    import.meta.resolve(name);
    return {};
  } catch {
    return { [capability]: `It needs ${name}, which is not installed.` };
  }
}

/** A declaration in which `unsupported` overrides `supported`. */
export const declaring = (
  supported: readonly string[],
  unsupported: Record<string, string>,
): { supported: string[]; unsupported: Record<string, string> } => ({
  supported: supported.filter((capability) => !(capability in unsupported)),
  unsupported,
});

/** A promise that a library drops must not end the other runs in the process. */
export function outliveStrayRejections(): void {
  process.on('unhandledRejection', (reason) => console.error('unhandled rejection in the runtime:', reason));
}

/** Libraries mark tools for approval one by one, and know no risk. */
export const needsApproval = ({ risk }: ToolDefinition, { approve_up_to = 'low' }: RunParams): boolean =>
  RISKS.indexOf(risk) > RISKS.indexOf(approve_up_to);

/** Asks one hook about a call, unless the hook is for other tools. */
export async function askHook(
  host: Pick<Host, 'callHook'>,
  { name, tools }: HookDefinition,
  call: HookCall,
): Promise<HookAnswer> {
  if (tools && !tools.includes(call.name)) return { decision: 'proceed' };
  return host.callHook({ hook: name, point: 'before-call', call });
}

/** A text as it is, or with its attachments as the library's own kind of parts. */
export const contentOf = <Part>(
  text: string,
  attachments: readonly Attachment[] | undefined,
  parts: PartMaker<Part>,
): string | Part[] =>
  attachments?.length
    ? [parts.text(text), ...attachments.map((attachment) => parts.attached(attachment))]
    : text;

export interface PartMaker<Part> {
  text(text: string): Part;
  attached(attachment: Attachment): Part;
}

export const isImage = ({ media_type }: Attachment): boolean => media_type.startsWith('image/');

/** A tool's body as these libraries expect it: it returns text, or throws. With `parts`, it can return attachments too. */
export function toolOutput(host: Pick<Host, 'callTool'>, call: CallRequest): Promise<string>;
export function toolOutput<Part>(
  host: Pick<Host, 'callTool'>,
  call: CallRequest,
  parts: PartMaker<Part>,
): Promise<string | Part[]>;
export async function toolOutput<Part>(
  host: Pick<Host, 'callTool'>,
  call: CallRequest,
  parts?: PartMaker<Part>,
): Promise<string | Part[]> {
  const { output, failed, attachments } = await host.callTool(call);
  const text = typeof output === 'string' ? output : JSON.stringify(output);
  if (failed) throw new Error(text);
  return parts ? contentOf(text, attachments, parts) : text;
}

/** A library's structured answer. Whether it is valid is for the runner to judge. */
export const asOutput = (answer: unknown): RunResult['output'] => answer as RunResult['output'];

/** The ending of a run in which the library threw. Most report an abort by throwing its reason. */
export function thrownStop(error: unknown, { signal }: Pick<Host, 'signal'>): Stop {
  return signal.aborted ? { kind: 'cancelled' } : { kind: 'failed', message: messageOf(error) };
}

/** Gives each capability of a group the one reason that they share. */
export const declined = (reason: string, ...capabilities: string[]): Record<string, string> =>
  Object.fromEntries(capabilities.map((capability) => [capability, reason]));

/** A library's own total, unless it lacks the input or the output. */
export function usageIfKnown({ input_tokens, output_tokens, ...cached }: Partial<Usage>): Usage | undefined {
  return input_tokens === undefined || output_tokens === undefined
    ? undefined
    : { input_tokens, output_tokens, ...cached };
}
