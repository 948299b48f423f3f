// The SDK's build for the web reads no environment variable, and loads no library for Google's logins.
import {
  ApiError,
  FunctionCallingConfigMode,
  type GenerateContentConfig,
  type GenerateContentResponse,
  GoogleGenAI,
  type Part,
  type ThinkingLevel,
} from '@google/genai/web';
import type { Item } from '../../../../schemas/generated/index.js';
import { turns } from '../../../../spec/history/turns.js';
import { bearerHeader, type WireCodec } from '../../kit/codec.js';
import { jsonOrText, providerFault } from '../../kit/failure.js';
import { objectSchema } from '../../kit/tool-schema.js';
import { reportedUsage } from '../../kit/usage.js';
import type { Delta, WireRequest, WireResponse } from '../../kit/wire.js';
import { gemini } from './description.js';
import { geminiContents } from './history.js';

/** These refuse any setting for thinking. */
const CANNOT_THINK = /gemma|gemini-(1|2\.0)/;
const FILTERS = ['SAFETY', 'RECITATION', 'BLOCKLIST', 'PROHIBITED_CONTENT', 'SPII'];

const configOf = (request: WireRequest): GenerateContentConfig => ({
  systemInstruction: request.instructions || undefined,
  ...(request.tools.length > 0 && {
    tools: [
      {
        functionDeclarations: request.tools.map(({ name, description, input_schema }) =>
          gemini.tool(name, description, objectSchema(input_schema)),
        ),
      },
    ],
  }),
  ...(request.forcedTool && {
    toolConfig: {
      functionCallingConfig: {
        mode: FunctionCallingConfigMode.ANY,
        allowedFunctionNames: [request.forcedTool],
      },
    },
  }),
  ...(!CANNOT_THINK.test(request.model) && {
    thinkingConfig: {
      includeThoughts: true,
      thinkingLevel: request.effort?.toUpperCase() as ThinkingLevel | undefined,
    },
  }),
  maxOutputTokens: request.maxOutputTokens,
  temperature: request.temperature,
  topP: request.topP,
});

export const codec: WireCodec<GenerateContentResponse> = {
  headers: (credential) =>
    credential?.kind === 'api-key' ? { 'x-goog-api-key': credential.secret } : bearerHeader(credential),

  send(request, { apiKey, baseURL, fetch }) {
    const hasVersion = /\/v1(alpha|beta)?\/?$/.test(baseURL);
    const httpOptions = { baseUrl: baseURL, apiVersion: hasVersion ? '' : 'v1beta', fetch };
    return new GoogleGenAI({ apiKey, httpOptions }).models.generateContentStream({
      model: request.model,
      contents: geminiContents(turns(request.items, 'gemini')),
      config: configOf(request),
    });
  },

  // No event ends a stream, and with built-in tools a reason can come in its middle. So it is read to its end.
  async read(frames, model, onDelta) {
    const items: Item[] = [];
    let reason: string | undefined;
    let usage: GenerateContentResponse['usageMetadata'];
    try {
      for await (const {
        candidates: [candidate] = [],
        promptFeedback,
        modelVersion,
        usageMetadata,
      } of frames) {
        model = modelVersion || model;
        // Each frame has the totals so far.
        usage = usageMetadata?.promptTokenCount === undefined ? usage : usageMetadata;
        reason = candidate?.finishReason ?? (promptFeedback?.blockReason && 'SAFETY') ?? reason;
        for (const part of candidate?.content?.parts ?? []) addPart(items, part, onDelta);
      }
    } catch (error) {
      // The SDK has the provider's error only as the end of its message.
      throw error instanceof ApiError
        ? providerFault(jsonOrText(error.message.replace(/^[^{]*/, '')))
        : error;
    }
    if (!reason) return undefined;
    // Protobuf leaves out a count that is zero.
    const {
      promptTokenCount,
      toolUsePromptTokenCount = 0,
      candidatesTokenCount = 0,
      thoughtsTokenCount = 0,
    } = usage ?? {};
    return {
      kind: 'response',
      items,
      ...ending(reason),
      model,
      ...reportedUsage({
        input_tokens: promptTokenCount === undefined ? undefined : promptTokenCount + toolUsePromptTokenCount,
        output_tokens: candidatesTokenCount + thoughtsTokenCount,
        cached_input_tokens: usage?.cachedContentTokenCount,
      }),
    };
  },
};

function addPart(
  items: Item[],
  { text, thought, thoughtSignature: signature, functionCall }: Part,
  onDelta: (delta: Delta) => void,
): void {
  if (signature) items.push({ kind: 'opaque', wire: 'gemini', content: { type: 'reasoning', signature } });
  if (functionCall) {
    const { id: call_id = '', name = '', args = {} } = functionCall;
    const delta = JSON.stringify(args);
    items.push({ kind: 'call', call_id, name, arguments: delta });
    onDelta({ kind: 'tool-arguments-delta', call_id, delta });
  } else if (text) {
    onDelta({ kind: thought ? 'reasoning-delta' : 'text-delta', text });
    if (thought) return;
    const last = items.at(-1);
    if (last?.kind === 'text') last.text += text;
    else items.push({ kind: 'text', text });
  }
}

/** `STOP` ends a turn with calls too. No other reason is taken for a whole answer. */
function ending(reason: string): Pick<WireResponse, 'finish' | 'reason'> {
  if (reason === 'STOP') return { finish: 'complete' };
  if (reason === 'MAX_TOKENS') return { finish: 'cut-short', reason: 'max_output_tokens' };
  return { finish: 'cut-short', reason: FILTERS.includes(reason) ? 'content_filter' : reason.toLowerCase() };
}
