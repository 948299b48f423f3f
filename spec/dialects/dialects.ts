// How other vendors' servers depart from OpenAI's Chat Completions. The scripted model plays these, and the
// reference runtime adapts to them. A `source` is the public report that quotes the server's refusal.
import type { DialectName } from '../../schemas/generated/index.js';

export interface Dialect {
  readonly title: string;
  /** Fields of a request, or of its messages, that it refuses. */
  readonly refuses?: readonly { readonly field: string; readonly status: number; readonly source: string }[];
  /** It refuses or ignores `max_completion_tokens`. */
  readonly needsMaxTokens?: true;
  /** Where its reasoning comes. `content` is then a list of parts. */
  readonly reasoningIn?: 'reasoning' | 'reasoning_content' | 'content';
  /** What it issues with a turn's calls, and demands back until the next prompt. */
  readonly needsBack?: {
    readonly field: 'reasoning_content' | 'reasoning_details' | 'extra_content';
    readonly source: string;
  };
  /** A call's id is exactly so many letters and digits. */
  readonly callIds?: { readonly length: number; readonly source: string };
  /** Its calls come with an empty id. */
  readonly omitsCallIds?: true;
  /** `completion_tokens` leaves out reasoning, which only `total_tokens` includes. */
  readonly countsReasoningApart?: true;
  /** Usage comes unasked, in the chunk that ends the answer, at the top or under `x_groq`. */
  readonly usageWithFinish?: 'usage' | 'x_groq';
  /** An error inside a stream has an HTTP status for its `code`. */
  readonly statusAsCode?: true;
  /** On its Responses endpoint, no message may stand between a turn's calls and their results. */
  readonly needsTextBeforeCalls?: true;
  /** The header for an API key, in place of a bearer token. */
  readonly keyHeader?: string;
  /** Its words for a prompt that does not fit. They come with no code. */
  readonly overflow?: string;
}

export const dialects: Readonly<Record<DialectName, Dialect>> = {
  openrouter: {
    title: 'OpenRouter',
    reasoningIn: 'reasoning',
    needsBack: { field: 'reasoning_details', source: 'karthink/gptel#1190, for Gemini models' },
    statusAsCode: true,
    overflow: "This endpoint's maximum context length is 131072 tokens.",
  },
  ollama: {
    title: 'Ollama',
    needsMaxTokens: true,
    reasoningIn: 'reasoning',
    overflow: 'prompt too long; exceeded max context length by 512 tokens',
  },
  'llama-cpp': {
    title: 'llama.cpp',
    reasoningIn: 'reasoning_content',
    overflow: 'the request exceeds the available context size',
  },
  mistral: {
    title: 'Mistral',
    refuses: [
      { field: 'store', status: 422, source: 'Gitlawb/openclaude#739' },
      { field: 'max_completion_tokens', status: 422, source: 'editor-code-assistant/eca#315' },
    ],
    needsMaxTokens: true,
    reasoningIn: 'content',
    callIds: { length: 9, source: 'nearai/ironclaw#1241' },
    usageWithFinish: 'usage',
    overflow: 'Prompt contains 140000 tokens, too large for model with 131072 maximum context length',
  },
  deepseek: {
    title: 'DeepSeek',
    reasoningIn: 'reasoning_content',
    needsBack: { field: 'reasoning_content', source: 'earendil-works/pi#3636, in thinking mode' },
    needsTextBeforeCalls: true,
  },
  xai: {
    title: 'xAI',
    reasoningIn: 'reasoning_content',
    countsReasoningApart: true,
    overflow: "This model's maximum prompt length is 131072 but the request contains 140000 tokens.",
  },
  groq: {
    title: 'Groq',
    reasoningIn: 'reasoning',
    usageWithFinish: 'x_groq',
    overflow: 'Please reduce the length of the messages or completion.',
  },
  azure: { title: 'Azure OpenAI', keyHeader: 'api-key' },
  'gemini-chat': {
    title: "Gemini's Chat endpoint",
    refuses: [{ field: 'store', status: 400, source: 'liliMozi/openhanako#394' }],
    needsBack: { field: 'extra_content', source: 'earendil-works/pi#6733, for Gemini 3' },
    omitsCallIds: true,
    countsReasoningApart: true,
    overflow: 'The input token count (1100000) exceeds the maximum number of tokens allowed (1048576).',
  },
  cerebras: {
    title: 'Cerebras',
    refuses: [
      { field: 'store', status: 400, source: 'Gitlawb/openclaude#1040' },
      { field: 'reasoning_content', status: 400, source: 'egoist/chatwise-releases#1442' },
    ],
    reasoningIn: 'reasoning',
  },
};
