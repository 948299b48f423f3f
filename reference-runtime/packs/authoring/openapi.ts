// Reads an OpenAPI 3 description. Only the parts that a draft needs are typed.
import { InputError, messageOf } from '../../../schemas/load/diagnostic.js';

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

type Content = Record<string, { schema?: Schema }>;
type Security = Record<string, string[]>[];

interface Parameter {
  name: string;
  in: string;
  description?: string;
  required?: boolean;
  explode?: boolean;
  schema?: Schema;
}

interface WrittenOperation {
  operationId?: string;
  summary?: string;
  description?: string;
  tags?: string[];
  security?: Security;
  parameters?: Parameter[];
  requestBody?: { required?: boolean; content?: Content };
  responses?: Record<string, { content?: Content; headers?: object }>;
}

export interface Operation extends WrittenOperation {
  /** Its operationId, or else its method and path. */
  id: string;
  method: Uppercase<(typeof METHODS)[number]>;
  path: string;
}

export interface SecurityScheme {
  type: string;
  scheme?: string;
  in?: string;
  name?: string;
  flows?: { clientCredentials?: { tokenUrl: string } };
}

export interface Description {
  openapi?: string;
  info?: { title?: string };
  servers?: { url: string; variables?: Record<string, { default: string }> }[];
  security?: Security;
  components?: { securitySchemes?: Record<string, SecurityScheme> };
  paths?: Record<
    string,
    Partial<Record<(typeof METHODS)[number], WrittenOperation>> & { parameters?: Parameter[] }
  >;
}

export async function readDescription(file: string): Promise<Description> {
  const refusal = (cause: string, remedy: string): InputError =>
    new InputError({ code: 'openapi', file, cause, remedy });
  const { default: parser } = await import('@apidevtools/swagger-parser').catch(() => {
    throw refusal('reading OpenAPI needs a package that is not installed', `Run: npm install ${PARSER}`);
  });
  const description = (await parser.dereference(file, { resolve: { http: false } }).catch((error) => {
    throw refusal(
      messageOf(error).split('\n')[0] ?? '',
      'Give an OpenAPI 3 file in JSON or YAML. No URL is fetched, so download what it refers to.',
    );
  })) as Description;
  if (!description.openapi) throw refusal('this is Swagger 2', 'Convert it to OpenAPI 3 first.');
  return description;
}

export function operationsOf({ paths = {} }: Description): Operation[] {
  return Object.entries(paths).flatMap(([path, item]) =>
    METHODS.flatMap((verb) => {
      const written = item?.[verb];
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
