// Reads an OpenAPI 3 description. Only the parts that a draft needs are checked, since real files have many small mistakes.
import { z } from 'zod';
import { isRecord } from '../../../schemas/load/canonical.js';
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';
import { formatPath, type Path } from '../../../schemas/load/explain.js';

const PARSER = '@apidevtools/swagger-parser@12.1.0';
const METHODS = ['get', 'head', 'post', 'put', 'patch', 'delete'] as const;

export interface Schema {
  type?: string | string[];
  description?: string;
  enum?: unknown[];
  minimum?: number;
  maximum?: number;
  nullable?: boolean;
  readOnly?: boolean;
  items?: Schema;
  properties?: Record<string, Schema>;
  required?: string[];
  allOf?: Schema[];
  anyOf?: Schema[];
  oneOf?: Schema[];
}

/** In YAML, a key with nothing after it is null. */
const optional = <Type extends z.ZodType>(type: Type) =>
  type
    .nullish()
    .transform((value) => value ?? undefined)
    .optional();
const mapOf = <Type extends z.ZodType>(type: Type) => optional(z.record(z.string(), type));
const listOf = <Type extends z.ZodType>(type: Type) => optional(z.array(type));

const anyList = z.array(z.unknown()).optional();
const SchemaKeywords = z.object({
  type: z.union([z.string(), z.array(z.string())]).optional(),
  properties: z.record(z.string(), z.unknown()).optional(),
  enum: anyList,
  allOf: anyList,
  anyOf: anyList,
  oneOf: anyList,
});

/** Checks one level, since a schema may contain itself. A malformed one counts as `{}`, which allows anything. */
export const schemaIn = (value: unknown): Schema =>
  SchemaKeywords.safeParse(value).success ? (value as Schema) : {};

const uncheckedSchema = optional(z.custom<Schema>());
const Content = mapOf(z.object({ schema: uncheckedSchema }).catch({}));
const Security = listOf(z.record(z.string(), z.array(z.string()).catch([])));
const ParameterList = listOf(
  z.object({
    name: z.string(),
    in: z.string(),
    description: optional(z.coerce.string()),
    required: optional(z.coerce.boolean()),
    explode: z.unknown().optional(),
    schema: uncheckedSchema,
  }),
);

const WrittenOperation = z.object({
  operationId: optional(z.string()),
  summary: z.unknown().optional(),
  description: z.unknown().optional(),
  tags: listOf(z.coerce.string()),
  security: Security,
  parameters: ParameterList,
  requestBody: optional(z.object({ required: optional(z.coerce.boolean()), content: Content })),
  responses: mapOf(z.object({ content: Content, headers: mapOf(z.unknown()) }).catch({})),
});

const PathItem = z.object({
  get: optional(WrittenOperation),
  head: optional(WrittenOperation),
  post: optional(WrittenOperation),
  put: optional(WrittenOperation),
  patch: optional(WrittenOperation),
  delete: optional(WrittenOperation),
  parameters: ParameterList,
});

const SecurityScheme = z.object({
  type: z.string(),
  scheme: optional(z.string()),
  in: optional(z.string()),
  name: optional(z.string()),
  flows: optional(z.object({ clientCredentials: optional(z.object({ tokenUrl: optional(z.string()) })) })),
});

const Description = z.object({
  info: optional(z.object({ title: z.unknown().optional() })),
  servers: listOf(
    z.object({ url: z.string(), variables: mapOf(z.object({ default: optional(z.coerce.string()) })) }),
  ),
  security: Security,
  components: optional(z.object({ securitySchemes: mapOf(SecurityScheme) })),
  // An extension such as `x-version` may stand among the paths, with any value.
  paths: mapOf(z.preprocess((item) => (isRecord(item) ? item : {}), PathItem)),
});

export type SecurityScheme = z.infer<typeof SecurityScheme>;
export type Description = z.infer<typeof Description>;

export interface Operation extends z.infer<typeof WrittenOperation> {
  /** Its operationId, or else its method and path. */
  id: string;
  method: Uppercase<(typeof METHODS)[number]>;
  path: string;
}

export async function readDescription(file: string): Promise<Description> {
  const refusal = (cause: string, remedy: string): InputError =>
    new InputError({ code: 'openapi', file, cause, remedy });
  const { default: parser } = await import('@apidevtools/swagger-parser').catch(() => {
    throw refusal('reading OpenAPI needs a package that is not installed', `Run: npm install ${PARSER}`);
  });
  const written = await parser.dereference(file, { resolve: { http: false } }).catch((error) => {
    throw refusal(
      messageOf(error).split('\n')[0] ?? '',
      'Give an OpenAPI 3 file in JSON or YAML. No URL is fetched, so download what it refers to.',
    );
  });
  if (!('openapi' in written)) throw refusal('this is Swagger 2', 'Convert it to OpenAPI 3 first.');
  const { data, error } = Description.safeParse(written);
  if (data) return data;
  const [issue] = error.issues;
  throw refusal(
    `${formatPath((issue?.path ?? []) as Path)} is not valid OpenAPI (${issue?.message})`,
    'Correct it, or delete that part if the pack does not need it.',
  );
}

export function operationsOf({ paths = {} }: Description): Operation[] {
  return Object.entries(paths).flatMap(([path, item]) =>
    METHODS.flatMap((verb) => {
      const written = item[verb];
      if (!written) return [];
      const method = verb.toUpperCase() as Operation['method'];
      // An operation's parameter replaces the path's of the same name.
      const parameters = new Map(
        [...(item.parameters ?? []), ...(written.parameters ?? [])].map((one) => [
          `${one.in} ${one.name}`,
          one,
        ]),
      );
      return {
        ...written,
        id: written.operationId ?? `${verb}${path}`,
        method,
        path,
        parameters: [...parameters.values()],
      };
    }),
  );
}
