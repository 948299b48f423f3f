import { createRequire } from 'node:module';
import { packageInfo } from '../../../../schemas/support/package-info.js';
import { ROUTES, type Route, ref, WEBHOOK_PATH } from './routes.js';

const SCHEMA_FILES = ['api', 'store', 'protocol', 'policy', 'surface'];

/** The package's own schemas that the paths reach, with their references made local. */
function componentsOf(paths: object): Record<string, unknown> {
  const require = createRequire(import.meta.url);
  const all: Record<string, unknown> = Object.assign(
    {},
    ...SCHEMA_FILES.map((name) => require(`harness-spec/schemas/pack-${name}.schema.json`).$defs),
  );
  const reached: Record<string, unknown> = {};
  const localise = (schema: unknown): unknown =>
    JSON.parse(JSON.stringify(schema), (key, value) => {
      if (key === 'tsType') return undefined;
      if (key !== '$ref') return value;
      const name = value.split('/').at(-1);
      if (!(name in reached)) {
        reached[name] = {};
        reached[name] = localise(all[name]);
      }
      return `#/components/schemas/${name}`;
    });
  localise(paths);
  return reached;
}

const json = (description: string, schema: object): object => ({
  description,
  content: { 'application/json': { schema } },
});

function operationOf({ id, path, summary, query = [], body, output, mayAsk }: Omit<Route, 'handle'>): object {
  const queries = createRequire(import.meta.url)('harness-spec/schemas/pack-api.schema.json').$defs
    .PackApiQuery;
  return {
    operationId: id,
    summary,
    parameters: [
      ...[...path.matchAll(/:(\w+)/g)].map(([, name]) => ({
        name,
        in: 'path',
        required: true,
        schema: { type: 'string' },
      })),
      ...query.map((name) => {
        const { description, $ref, ...schema } = queries.properties[name];
        return { name, in: 'query', description, schema: $ref ? ref($ref.split('/').at(-1)) : schema };
      }),
    ],
    requestBody: body && { required: true, ...json('At most 2 MiB.', ref(body)) },
    responses: {
      200: json('Done.', {
        type: 'object',
        required: ['ok', 'output', 'error'],
        properties: { ok: { const: true }, output, error: { type: 'null' } },
      }),
      202: mayAsk && json('The call waits for confirmation.', ref('PackApiQuestion')),
      default: json('Refused, or failed.', ref('PackApiRefusal')),
    },
  };
}

export function openApiDescription(): object {
  const templated = (path: string): string => path.replace(/:(\w+)/g, '{$1}');
  const webhook = {
    ...operationOf({
      id: 'deliverWebhook',
      path: WEBHOOK_PATH,
      summary: "Deliver an event, with the body's HMAC-SHA256 in the header that the trigger names.",
      output: ref('PackRound'),
    }),
    security: [],
    requestBody: { required: true, content: { '*/*': {} } },
  };
  const paths = Object.fromEntries([
    ...ROUTES.map((route) => [templated(route.path), { [route.body ? 'post' : 'get']: operationOf(route) }]),
    [templated(WEBHOOK_PATH), { post: webhook }],
  ]);
  return {
    openapi: '3.1.0',
    info: { title: 'Harness Packs', version: packageInfo.version },
    security: [{ token: [] }],
    paths,
    components: {
      securitySchemes: { token: { type: 'http', scheme: 'bearer', description: 'From `hcp token`.' } },
      schemas: componentsOf(paths),
    },
  };
}
