// Takes a fixture's steps against a runtime, and writes down what was seen of each.

import { createHmac } from 'node:crypto';
import { existsSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { globSync } from 'tinyglobby';
import type { PackFixture, PackParams, PackResult, PackStep } from '../../../schemas/generated/index.js';
import { isRecord } from '../../../schemas/load/canonical.js';
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { jsonIn } from '../../../schemas/packs/json.js';
import { OWNER, type Pack, POLICY_FILE } from '../../../schemas/packs/pack.js';
import { lintPack } from '../../../schemas/packs/read-pack.js';
import { methodNotFound, unrounded } from '../../../schemas/protocol/peer.js';
import type { CaseContext } from '../kit/case-context.js';
import { brief } from '../kit/expectation.js';
import { UNOBSERVABLE } from '../kit/pattern.js';
import { received } from '../kit/runtime-fault.js';
import type { Backend } from './backend.js';
import { CREDENTIAL, PACK_ID, SIGNATURE_HEADER, writePack } from './write-pack.js';

export interface ObservedStep {
  readonly step: PackStep;
  readonly params: Omit<PackParams, 'run_id' | 'store'> & { principal: string };
  /** For lint and install, the pack that was offered if it is a sound one. */
  readonly offered?: Pack;
  readonly inner?: ObservedStep;
  readonly result: PackResult;
  /** What a step's `then` is matched against. */
  readonly view: {
    readonly outcome: string;
    readonly message?: string;
    readonly may_have_happened?: boolean;
    readonly output: unknown;
    readonly output_json?: string;
    readonly ran: readonly object[];
    readonly asked: readonly unknown[];
    readonly audit: readonly unknown[] | typeof UNOBSERVABLE;
    readonly files: Readonly<Record<string, string>>;
  };
}

const listIn = ({ output }: PackResult): unknown[] => (Array.isArray(output) ? output : []);

export class PackClient {
  readonly #workspace: string;
  readonly #runId: string;
  #audited = 0;
  #onAsked: ((question: unknown) => Promise<object>) | undefined;

  constructor(
    private readonly given: PackFixture['given'],
    private readonly home: string,
    private readonly backend: Backend,
    private readonly caseContext: CaseContext,
  ) {
    this.#workspace = caseContext.scratchFolder();
    this.#runId = caseContext.listen((method, params) => {
      if (method !== 'approval/request' || !this.#onAsked) throw methodNotFound(method);
      return this.#onAsked(isRecord(params) ? params.arguments : undefined);
    });
  }

  async take(step: PackStep): Promise<ObservedStep> {
    const params = await this.#paramsOf(step);
    const offered = params.path === undefined ? undefined : lintPack(params.path).pack;
    const asked: unknown[] = [];
    let inner: ObservedStep | undefined;
    this.#onAsked = async (question) => {
      this.caseContext.note('runtime', () => `asks to confirm ${brief(question)}`);
      if (asked.push(question) === 1 && step.meanwhile) inner = await this.take(step.meanwhile);
      if (step.confirm === 'fail') throw new Error('the person cannot be reached');
      return { decision: step.confirm ?? 'deny' };
    };
    await this.backend.expect(step.api ?? {});
    this.caseContext.note('runner', () => `${step.do} ${brief({ ...step, do: undefined, then: undefined })}`);
    const result = step.do === 'tamper' ? this.#tamper() : await this.#request(step.do, params);
    // A runtime that kept only the source's path would now lose the pack.
    if (params.path) rmSync(params.path, { recursive: true });
    const outcome = result.ok ? 'ok' : (result.error?.code ?? 'failed');
    const { ran, output } = this.backend.collect(result.output);
    this.caseContext.note(
      'runtime',
      () => `${outcome} ${brief(result.error?.message ?? output)}, ran ${brief(ran)}`,
    );
    const audit: ObservedStep['view']['audit'] = await this.#newRecords();
    const view: ObservedStep['view'] = {
      outcome,
      message: result.error?.message,
      may_have_happened: result.error?.may_have_happened,
      output,
      output_json: stringifyExact(unrounded(result).output),
      ran,
      asked,
      audit,
      files: this.#files(),
    };
    return { step, params, offered, inner, result, view };
  }

  async #request(method: string, params: object): Promise<PackResult> {
    const store = { ...this.given.store, home: this.home };
    const answer = await this.caseContext.runtime.request(`pack/${method}`, {
      run_id: this.#runId,
      store,
      ...params,
    });
    return received('PackResult', answer, `its answer to "pack/${method}"`);
  }

  async #paramsOf(step: PackStep): Promise<ObservedStep['params']> {
    const { as: principal = OWNER, to = principal, grants, secret, audience } = step;
    const input = jsonIn(step.input_json ?? '') ?? step.input;
    const { commands = {}, triggers = {} } = this.given.pack;
    const about = { principal, pack: PACK_ID };
    const named = (names: readonly string[]): ObservedStep['params'] => ({
      ...about,
      name: step.name ?? names[0] ?? '',
    });
    const workspace = this.#workspace;
    switch (step.do) {
      case 'lint':
      case 'install': {
        const path = this.caseContext.scratchFolder();
        writePack(path, { ...this.given.pack, ...step.pack }, this.backend.adapter);
        return { principal, path };
      }
      case 'grant':
      case 'revoke':
        return { ...about, grants, to };
      case 'bind':
      case 'unbind':
        return { ...named([CREDENTIAL]), secret };
      case 'execute': {
        const { invoker = 'terminal', confirm } = step;
        return {
          ...named(Object.keys(commands)),
          input,
          invoker,
          audience,
          workspace,
          approver: confirm !== undefined,
        };
      }
      case 'poll':
        return { ...named(Object.keys(triggers)), workspace };
      case 'webhook': {
        const body = stringifyExact(input ?? {});
        const signature = secret && `sha256=${createHmac('sha256', secret).update(body).digest('hex')}`;
        return {
          ...named(Object.keys(triggers)),
          body,
          headers: signature ? { [SIGNATURE_HEADER]: signature } : {},
        };
      }
      case 'acknowledge': {
        const [oldest] = listIn(await this.#request('inbox', { ...about, principal: to }));
        return { ...about, ids: isRecord(oldest) ? [String(oldest.id)] : [] };
      }
      default:
        return { ...about, audience };
    }
  }

  #tamper(): PackResult {
    const copies = globSync(`**/${POLICY_FILE}`, { cwd: this.home, absolute: true, dot: true });
    for (const file of copies) {
      const text = readFileSync(file, 'utf8');
      rmSync(file);
      writeFileSync(file, text.replace(/"(private|shared)"/, '"public"'));
    }
    return { ok: copies.length > 0 };
  }

  async #newRecords(): Promise<ObservedStep['view']['audit']> {
    if (!this.caseContext.declares('hcp.audit')) return UNOBSERVABLE;
    const fresh = listIn(await this.#request('audit', { principal: OWNER })).slice(this.#audited);
    this.#audited += fresh.length;
    return fresh;
  }

  #files(): Record<string, string> {
    const names = existsSync(this.#workspace) ? readdirSync(this.#workspace) : [];
    const textOf = (path: string): string => (statSync(path).isFile() ? readFileSync(path, 'utf8') : '');
    return Object.fromEntries(names.map((name) => [name, textOf(join(this.#workspace, name))]));
  }
}
