// The runner's tools, hooks and MCP servers, as the library takes them.
import {
  connectMcpServers,
  defineToolInputGuardrail,
  MCPServerStdio,
  MCPServerStreamableHttp,
  type MCPServers,
  type Tool,
  type ToolInputGuardrailDefinition,
  type ToolInputParameters,
  type ToolOutputFileContent,
  type ToolOutputImage,
  type ToolOutputText,
  tool,
  type user,
  ToolGuardrailFunctionOutputFactory as Verdict,
} from '@openai/agents';
import type { Attachment, Host, RunParams, ToolDefinition } from 'harness-spec/adapter';
import { z } from 'zod';
import { askHook, isImage, needsApproval, type PartMaker, toolOutput } from '../library.js';

type OpenSchema = Extract<ToolInputParameters, { additionalProperties: true }>;

const urlOf = ({ media_type, data }: Attachment): string => `data:${media_type};base64,${data}`;

export const PROMPT_PARTS: PartMaker<Exclude<Parameters<typeof user>[0], string>[number]> = {
  text: (text) => ({ type: 'input_text', text }),
  attached: (file) =>
    isImage(file)
      ? { type: 'input_image', image: urlOf(file) }
      : { type: 'input_file', file: urlOf(file), filename: file.name },
};

const RESULT_PARTS: PartMaker<ToolOutputText | ToolOutputImage | ToolOutputFileContent> = {
  text: (text) => ({ type: 'text', text }),
  attached: (file) =>
    isImage(file) ? { type: 'image', image: urlOf(file) } : { type: 'file', file: urlOf(file) },
};

/** A guardrail for each hook. */
export const guardrailsOf = ({ hooks = [] }: RunParams, host: Host): ToolInputGuardrailDefinition[] =>
  hooks.map((hook) =>
    defineToolInputGuardrail({
      name: hook.name,
      async run({ toolCall: { callId: call_id, name, arguments: json } }) {
        const { decision, reason } = await askHook(host, hook, {
          call_id,
          name,
          arguments: JSON.parse(json),
        });
        return decision === 'block' ? Verdict.rejectContent(reason ?? 'Blocked.') : Verdict.allow();
      },
    }),
  );

export function toolOf(definition: ToolDefinition, params: RunParams, host: Host): Tool {
  const { name, description, input_schema } = definition;
  const common = {
    name,
    description,
    needsApproval: needsApproval(definition, params),
    inputGuardrails: guardrailsOf(params, host),
    execute: (input: unknown, _context?: unknown, details?: { toolCall?: { callId: string } }) =>
      toolOutput(host, { call_id: details?.toolCall?.callId, name, arguments: input }, RESULT_PARTS),
    // By default the model is told that a tool failed, but not why.
    errorFunction: (_context: unknown, error: unknown) => String(error),
  };
  // It validates only Zod schemas, and takes those only in strict mode, which cannot express an open object
  // or an optional field.
  const schema = z.fromJSONSchema(input_schema);
  const isOpen =
    Boolean(input_schema.additionalProperties) ||
    !(schema instanceof z.ZodObject) ||
    Object.values(schema.shape).some((field) => field.safeParse(undefined).success);
  return isOpen
    ? tool({ ...common, parameters: input_schema as OpenSchema, strict: false })
    : tool({ ...common, parameters: z.object(schema.shape) });
}

/** On a busy machine, a server takes longer to start than the default of five seconds. */
const PATIENT = { clientSessionTimeoutSeconds: 60 };

export const connect = ({ mcp_servers }: RunParams): Promise<MCPServers> | undefined =>
  mcp_servers &&
  connectMcpServers(
    mcp_servers.map((address) =>
      'url' in address
        ? new MCPServerStreamableHttp({ ...address, ...PATIENT, requestInit: { headers: address.headers } })
        : new MCPServerStdio({ ...address, ...PATIENT }),
    ),
    { connectTimeoutMs: null },
  );
