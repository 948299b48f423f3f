// The protocol's pack/* methods, in terms of the library.
import type { PackParams, PackResult } from '../../../schemas/generated/index.js';
import { conforms } from '../../../schemas/load/validate.js';
import type { Runner } from '../../../schemas/protocol/adapter.js';
import { paramsOf, unrounded } from '../../../schemas/protocol/peer.js';
import { PackError } from '../../packs/fault.js';
import type { PackConfirmation } from '../../packs/options.js';
import { PackStore } from '../../packs/pack-store.js';
import { findSandbox } from '../../tools/sandbox/index.js';
import type { Service } from './service.js';

type Params = PackParams & Required<Pick<PackParams, 'pack' | 'name' | 'path'>>;
type Method = (store: PackStore, params: Params, runner: Runner) => Promise<PackResult>;

const done = async (work: Promise<unknown>): Promise<PackResult> => ({
  ok: true,
  output: (await work) ?? null,
});

const METHODS: Readonly<Record<string, Method>> = {
  async lint(_store, { path }) {
    const { problems } = (await import('../../../schemas/packs/read-pack.js')).lintPack(path);
    if (problems.length > 0)
      throw new PackError({ code: 'invalid-pack', message: 'the pack fails lint' }, problems);
    return { ok: true, output: [] };
  },
  install: (store, params) => done(store.install(params.path, params)),
  remove: (store, params) => done(store.remove(params.pack, params)),
  enable: (store, params) => done(store.enable(params.pack, params)),
  disable: (store, params) => done(store.disable(params.pack, params)),
  grant: (store, params) => done(store.grant(params.pack, params.grants ?? [], params)),
  revoke: (store, params) => done(store.revoke(params.pack, params.grants ?? [], params)),
  bind: (store, params) => done(store.bind(params.pack, params.name, params.secret ?? '', params)),
  unbind: (store, params) => done(store.unbind(params.pack, params.name, params)),
  status: (store, params) => done(store.status(params.pack, params)),
  skill: (store, params) => done(store.skill(params.pack, params)),
  inbox: (store, params) => done(store.inbox(params)),
  acknowledge: (store, params) => done(store.acknowledge(params.ids ?? [], params)),
  audit: (store, { principal }) => done(store.audit({ principal, limit: Number.POSITIVE_INFINITY })),
  poll: async (store, params) => ({ ...(await store.poll({ ...params, trigger: params.name })) }),
  webhook: async (store, params) => ({
    ...(await store.webhook({ headers: {}, body: '', ...params, trigger: params.name })),
  }),
  async execute(store, { run_id, name, approver, invoker = 'api', ...params }, runner) {
    async function confirm({ input, destructive }: PackConfirmation): Promise<boolean> {
      const answer = await runner.request('approval/request', {
        run_id,
        name,
        arguments: input,
        risk: 'high',
        ...(destructive && { destructive }),
      });
      return conforms('ApprovalAnswer', answer) && answer.decision === 'allow';
    }
    return {
      ...(await store.execute({
        ...params,
        command: name,
        invoker,
        confirm: approver ? confirm : undefined,
      })),
    };
  },
};

export const packService: Service = async (spec) => {
  const serve =
    (method: Method) =>
    async (given: unknown, runner: Runner): Promise<PackResult> => {
      const params = { pack: '', name: '', path: '', ...paramsOf('PackParams', given) };
      params.input = unrounded(given as PackParams).input;
      const { inbox_limit, ...settings } = params.store;
      try {
        return await method(new PackStore({ ...settings, inboxLimit: inbox_limit, spec }), params, runner);
      } catch (error) {
        if (!(error instanceof PackError)) throw error;
        return { ok: false, output: error.problems.length > 0 ? error.problems : null, error: error.fault };
      }
    };
  const { reason } = await findSandbox();
  return {
    unsupported: reason === undefined ? undefined : { 'hcp.sandbox': reason },
    methods: Object.fromEntries(
      Object.entries(METHODS).map(([name, method]) => [`pack/${name}`, serve(method)]),
    ),
  };
};
