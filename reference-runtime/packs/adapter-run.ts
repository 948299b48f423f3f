// The steps that a command and a poll share: load the credentials, run the adapter, and mask its output.

import { resolve } from 'node:path';
import { stringifyExact } from '../../schemas/load/exact-json.js';
import { nestsTooDeep } from '../../schemas/packs/input.js';
import { jsonIn } from '../../schemas/packs/json.js';
import { type Call, millisecondsOf } from '../../schemas/packs/pack.js';
import type { FilledCall } from '../../schemas/packs/template.js';
import { cutText } from '../../spec/history/text.js';
import type { AccessCheck } from './access-check.js';
import type { Adapter, Job, ResolvedCredential, UnmaskedResult } from './adapters/adapter.js';
import { runProgram } from './adapters/cli.js';
import { readJson } from './adapters/json-output.js';
import { callWithTokens } from './oauth.js';
import type { PackTriggering, Settings } from './options.js';

const DEFAULT_TIMEOUT = '30s';
const DEFAULT_OUTPUT_BYTES = 1024 * 1024;
const MAX_ERROR_BYTES = 2000;

export class AdapterRun {
  output: unknown = null;
  errorMessage = '';
  /** The output was longer than the call allows. */
  cut = false;
  inconclusive = false;
  unconfined: true | undefined;
  #credentials: ResolvedCredential[] = [];
  readonly #limit: number;

  constructor(
    private readonly settings: Settings,
    private readonly checked: AccessCheck,
    private readonly call: Call,
  ) {
    this.#limit = call.max_output_bytes ?? DEFAULT_OUTPUT_BYTES;
  }

  loadCredentials(): void {
    const credentials = this.checked.pack?.surface.binding.credentials ?? {};
    this.#credentials = Object.entries(credentials).flatMap(([name, place]) => {
      const secret = this.checked.secrets.get(name);
      return secret === undefined ? [] : { ...place, name, secret };
    });
  }

  async run(
    filled: FilledCall,
    writable: boolean,
    { workspace = '.', signal }: Pick<PackTriggering, 'workspace' | 'signal'>,
  ): Promise<UnmaskedResult['outcome']> {
    const { pack, sandbox, mask } = this.checked;
    const adapter = pack?.surface.adapter;
    if (!adapter) return 'adapter-failed';
    if (adapter.kind === 'cli' && !sandbox) this.unconfined = true;
    const { stubs, outerHome, home } = this.settings;
    const send: Adapter =
      adapter.kind === 'cli' ? (stubs?.runProgram ?? runProgram) : (job) => callWithTokens(this.checked, job);
    const job: Job = {
      fetch: stubs?.fetch,
      adapter,
      filled,
      credentials: this.#credentials.splice(0),
      workspace: resolve(workspace),
      writable,
      store: outerHome ?? home,
      sandbox,
      timeoutMs: millisecondsOf(this.call.timeout ?? DEFAULT_TIMEOUT),
      keepBytes: Math.max(this.#limit, MAX_ERROR_BYTES) + mask.maxSecretBytes,
      signal,
    };
    const { paging, fields } = this.call;
    const {
      outcome,
      output,
      errorMessage,
      inconclusive = false,
    } = await (paging || fields ? readJson(send, job, this.call, this.#limit) : send(job));
    this.output = output;
    this.errorMessage = errorMessage;
    this.inconclusive = inconclusive;
    this.cut = Buffer.byteLength(output) > this.#limit;
    return outcome === 'ok' && this.call.output === 'json' ? this.#parse(output) : outcome;
  }

  mask(): void {
    this.errorMessage = this.#shorten(this.errorMessage, MAX_ERROR_BYTES);
    const { output } = this;
    this.output =
      typeof output === 'string' ? this.#shorten(output, this.#limit) : this.checked.mask.value(output);
  }

  #parse(text: string): UnmaskedResult['outcome'] {
    const value = text.trim() === '' ? null : jsonIn(text);
    if (!this.cut && value !== undefined && !nestsTooDeep(value)) {
      this.output = value;
      return 'ok';
    }
    this.inconclusive = true;
    this.errorMessage = this.cut
      ? `the JSON output is over ${this.#limit} bytes`
      : 'the output is not usable JSON';
    return 'adapter-failed';
  }

  /** Masks before it cuts. The adapter's own cut may have split a secret, so the end of its text is dropped. */
  #shorten(text: string, limit: number): string {
    const { mask } = this.checked;
    if (Buffer.byteLength(text) <= limit) return mask.text(text);
    const kept = Buffer.from(text).subarray(0, limit + mask.maxSecretBytes);
    const masked = mask.text(new TextDecoder().decode(kept, { stream: true }));
    const notice = `\n[cut: the output is over ${limit} bytes]`;
    const safe = Buffer.from(masked.slice(0, Math.max(0, masked.length - mask.maxSecretBytes)));
    return new TextDecoder().decode(safe.subarray(0, limit - notice.length), { stream: true }) + notice;
  }
}

/** A value as it is if it is small, or else as text that says it was cut. */
export function bounded(value: unknown, maxBytes: number): unknown {
  const text = stringifyExact(value) ?? '';
  return Buffer.byteLength(text) <= maxBytes ? value : cutText(text, maxBytes);
}
