// Each route once: the server and its OpenAPI description are both made from this table.
import type { PackApiQuery, PackApiQuestion, Shapes } from '../../../../schemas/generated/index.js';
import type { PackOutcome } from '../../options.js';
import type { PackStore } from '../../pack-store.js';
import { succeeded } from '../offers.js';
import type { Calls } from './calls.js';

export interface RouteRequest<Body> {
  readonly store: PackStore;
  readonly calls: Calls;
  readonly workspace: string;
  /** From the token, never from the body or the query. */
  readonly principal: string;
  readonly path: Readonly<Record<string, string | undefined>>;
  readonly query: PackApiQuery;
  readonly body: Body;
}

export interface Route<Body = unknown> {
  readonly id: string;
  /** With `:name` for each parameter. A route with a body is a POST, and any other a GET. */
  readonly path: string;
  readonly summary: string;
  readonly query?: readonly (keyof PackApiQuery)[];
  readonly body?: keyof Shapes;
  /** The schema of a success's `output`. */
  readonly output: object;
  readonly mayAsk?: true;
  handle(request: RouteRequest<Body>): Promise<PackOutcome | PackApiQuestion>;
}

export const ref = (shape: keyof Shapes): object => ({ $ref: `#/components/schemas/${shape}` });
const listOf = (items: object): object => ({ type: 'array', items });
const TEXT = { type: 'string' };
const PRINTED = { description: "The command's text, or its parsed JSON." };

const posted = <Name extends keyof Shapes>(body: Name, route: Route<Shapes[Name]>): Route => ({
  ...route,
  body,
});

export const WEBHOOK_PATH = '/v1/webhooks/:principal/:pack/:trigger';

export const ROUTES: readonly Route[] = [
  {
    id: 'getPrincipal',
    path: '/v1/principal',
    summary: 'Whom the token stands for.',
    output: ref('PackPrincipal'),
    handle: async ({ principal }) => succeeded(principal),
  },
  {
    id: 'listPacks',
    path: '/v1/packs',
    summary: 'Every installed pack, with its availability and commands.',
    output: listOf(ref('PackApiPack')),
    handle: ({ store, principal }) => store.list({ principal }).then(succeeded),
  },
  {
    id: 'getPack',
    path: '/v1/packs/:pack',
    summary: 'One pack.',
    output: ref('PackApiPack'),
    handle: ({ store, principal, path }) => store.status(path.pack ?? '', { principal }).then(succeeded),
  },
  {
    id: 'getSkill',
    path: '/v1/packs/:pack/skill',
    summary: "An available pack's skill.",
    output: TEXT,
    handle: ({ store, principal, path }) => store.skill(path.pack ?? '', { principal }).then(succeeded),
  },
  posted('PackApiCall', {
    id: 'runCommand',
    path: '/v1/packs/:pack/commands/:command',
    summary: 'Run a command, or get the question that it waits on.',
    output: PRINTED,
    mayAsk: true,
    handle: ({ calls, principal, workspace, path: { pack = '', command = '' }, body }) =>
      calls.start({ invoker: 'api', ...body, pack, command, principal, workspace }),
  }),
  posted('PackApiAnswer', {
    id: 'answerConfirmation',
    path: '/v1/confirmations/:confirmation',
    summary: "Give a person's answer, and get the call's result.",
    output: PRINTED,
    handle: ({ calls, principal, path, body }) =>
      calls.answer(path.confirmation ?? '', principal, body.confirm),
  }),
  {
    id: 'listEvents',
    path: '/v1/inbox',
    summary: "The caller's events, oldest first.",
    query: ['pack', 'audience'],
    output: listOf(ref('PackEvent')),
    handle: ({ store, principal, query }) => store.inbox({ ...query, principal }).then(succeeded),
  },
  posted('PackApiAcknowledgement', {
    id: 'acknowledgeEvents',
    path: '/v1/inbox/acknowledge',
    summary: "Remove events from the caller's inbox, and get the ids of those that were there.",
    output: listOf(TEXT),
    handle: ({ store, principal, body }) => store.acknowledge(body.ids, { principal }).then(succeeded),
  }),
  {
    id: 'listAuditRecords',
    path: '/v1/audit',
    summary: "The last audit records, oldest first: all for the owner, or else the caller's own.",
    query: ['pack', 'action', 'outcome', 'search', 'empty_polls', 'until', 'skip', 'limit'],
    output: listOf(ref('PackAuditRecord')),
    handle: ({ store, principal, query }) => store.audit({ ...query, principal }).then(succeeded),
  },
  {
    id: 'listRunningCalls',
    path: '/v1/running',
    summary: 'The calls that have begun and have no audit record yet, oldest first.',
    query: ['pack', 'action', 'outcome', 'search'],
    output: listOf(ref('PackRunningCall')),
    handle: ({ store, principal, query }) => store.running({ ...query, principal }).then(succeeded),
  },
];
