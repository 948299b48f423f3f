// The HTTP API. It checks each request's origin, token, size and shape, in that order, and then runs its route.

import { readFile } from 'node:fs/promises';
import { type Context, Hono, type MiddlewareHandler } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { secureHeaders } from 'hono/secure-headers';
import type { Shapes } from '../../../../schemas/generated/index.js';
import { messageOf } from '../../../../schemas/load/diagnostic.js';
import { summarise } from '../../../../schemas/load/explain.js';
import { asInputError } from '../../../../schemas/load/system-error.js';
import { conforms, problemsWith } from '../../../../schemas/load/validate.js';
import { nestsTooDeep } from '../../../../schemas/packs/input.js';
import { jsonIn } from '../../../../schemas/packs/json.js';
import { invalid, PackError } from '../../fault.js';
import { openApiDescription } from './openapi.js';
import { PAGE, STYLE } from './page-text.js';
import { jsonResponse, Refusal, refuse } from './refusal.js';
import { ROUTES, type Route, type RouteRequest, WEBHOOK_PATH } from './routes.js';
import { Tokens } from './tokens.js';
import { Webhooks } from './webhooks.js';

const MAX_BODY_BYTES = 2 * 1024 * 1024;
const SCRIPTS = ['main', 'client', 'elements', 'packs', 'command', 'fields', 'inbox', 'audit'];

type Env = { Variables: { principal: string } };

export interface AppSettings extends Pick<RouteRequest<unknown>, 'store' | 'calls' | 'workspace'> {
  readonly origins: readonly string[];
  readonly warn: (text: string) => void;
}

const HEADERS = secureHeaders({
  strictTransportSecurity: false,
  xFrameOptions: 'DENY',
  contentSecurityPolicy: {
    defaultSrc: ["'none'"],
    scriptSrc: ["'self'"],
    styleSrc: ["'self'"],
    connectSrc: ["'self'"],
    baseUri: ["'none'"],
    formAction: ["'none'"],
    frameAncestors: ["'none'"],
    requireTrustedTypesFor: ["'script'"],
  },
});

/** The Host header counts too: a foreign name can be made to resolve to loopback. */
function ownOriginOnly(origins: readonly string[]): MiddlewareHandler {
  const hosts = origins.map((origin) => new URL(origin).host);
  return async ({ req }, next) => {
    const origin = req.header('origin');
    const isOwn = origin === undefined || origins.includes(origin);
    if (isOwn && hosts.includes(req.header('host')?.toLowerCase() ?? '')) return next();
    return refuse({
      code: 'foreign-origin',
      message: `the ${isOwn ? 'Host' : 'Origin'} header is not this server's`,
      remedy: 'If the server is reached by another name, start it with --origin URL.',
    });
  };
}

function validated<Name extends keyof Shapes>(shape: Name, value: unknown, what: string): Shapes[Name] {
  if (value === undefined) throw invalid(`${what} is not JSON`, 'Send a JSON object, such as {}.');
  if (nestsTooDeep(value)) throw invalid(`${what} nests too deep`, 'Flatten it.');
  if (conforms(shape, value)) return value;
  throw invalid(`${what} is wrong: ${summarise(problemsWith(shape, value))}`);
}

async function runRoute(route: Route, context: Context<Env>, settings: AppSettings): Promise<Response> {
  const { limit, skip, ...texts } = context.req.query();
  const counts = { ...(limit && { limit: Number(limit) }), ...(skip && { skip: Number(skip) }) };
  const result = await route.handle({
    ...settings,
    principal: context.get('principal'),
    path: context.req.param(),
    query: validated('PackApiQuery', { ...texts, ...counts }, 'the query'),
    body: route.body && validated(route.body, jsonIn(await context.req.text()), 'the body'),
  });
  if ('confirmation' in result) return jsonResponse(result, 202);
  return result.error ? refuse(result.error, result.output) : jsonResponse(result);
}

export function createApp(settings: AppSettings): Hono<Env> {
  const { store, workspace, warn } = settings;
  const tokens = new Tokens(store.home);
  const webhooks = new Webhooks(store, warn);
  const limited = bodyLimit({
    maxSize: MAX_BODY_BYTES,
    onError: () => refuse({ code: 'too-large', message: 'the body is over 2 MiB', remedy: 'Send less.' }),
  });
  const signedIn: MiddlewareHandler<Env> = async (context, next) => {
    const token = /^Bearer +(\S+)$/i.exec(context.req.header('authorization') ?? '')?.[1];
    const principal = token && tokens.principalOf(token);
    if (!principal) {
      const remedy = 'The owner can make one with: hcp token PRINCIPAL';
      return refuse({ code: 'no-token', message: 'the bearer token is missing or unknown', remedy });
    }
    context.set('principal', principal);
    return next();
  };

  const app = new Hono<Env>();
  app.use(HEADERS, ownOriginOnly(settings.origins), async (context, next) => {
    await next();
    context.header('Cache-Control', 'no-store');
  });
  app.get('/', (context) => context.html(PAGE));
  app.get('/favicon.ico', (context) => context.body(null, 204));
  app.get('/page/style.css', (context) => context.body(STYLE, 200, { 'Content-Type': 'text/css' }));
  for (const name of SCRIPTS) {
    app.get(`/page/${name}.js`, async (context) => {
      const script = await readFile(new URL(`../page/${name}.js`, import.meta.url), 'utf8');
      return context.body(script, 200, { 'Content-Type': 'text/javascript' });
    });
  }
  app.get('/openapi.json', () => Response.json(openApiDescription()));
  for (const route of ROUTES) {
    app.on(route.body ? 'POST' : 'GET', route.path, signedIn, limited, (context) =>
      runRoute(route, context, settings),
    );
  }
  app.post(WEBHOOK_PATH, limited, async ({ req }) => {
    const body = new Uint8Array(await req.arrayBuffer());
    return webhooks.take({ ...req.param(), workspace, headers: req.header(), body });
  });
  app.notFound(() => refuse({ code: 'not-found', message: 'no such route', remedy: 'See /openapi.json.' }));
  app.onError((error) => {
    if (error instanceof PackError || error instanceof Refusal) return refuse(error.fault);
    warn(messageOf(asInputError(error) ?? error));
    return refuse({ code: 'server-failed', message: 'the server failed', remedy: 'Its log has the cause.' });
  });
  return app;
}
