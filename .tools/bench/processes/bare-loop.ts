// The least that a tool loop can do: each provider's own package, its raw stream, and no checks.

import type Anthropic from '@anthropic-ai/sdk';
import type { Content } from '@google/genai';
import type OpenAI from 'openai';
import type { PlainUse } from '#dist/conformance/adapters/reproduction.js';
import type { WireName } from '#dist/schemas/generated/index.js';

type BareLoop = (baseURL: string, write: (input: unknown) => string) => Promise<string>;

const model = 'test-model';
const prompt = { role: 'user', content: 'Please do the task.' } as const;
const tool = { name: 'write', description: 'Writes.' };
const schema = { type: 'object' as const, properties: { path: { type: 'string' } }, required: ['path'] };

const responses: BareLoop = async (baseURL, write) => {
  const client = new (await import('openai')).OpenAI({ baseURL, apiKey: 'key' });
  const input: OpenAI.Responses.ResponseInputItem[] = [prompt];
  const tools = [{ type: 'function' as const, ...tool, parameters: schema, strict: false }];
  let text = '';
  while (text === '') {
    for await (const event of await client.responses.create({
      model,
      input,
      tools,
      store: false,
      stream: true,
    })) {
      if (event.type === 'response.output_text.delta') text += event.delta;
      if (event.type !== 'response.output_item.done' || event.item.type !== 'function_call') continue;
      const output = write(JSON.parse(event.item.arguments));
      input.push(event.item, { type: 'function_call_output', call_id: event.item.call_id, output });
    }
  }
  return text;
};

const messages: BareLoop = async (baseURL, write) => {
  const client = new (await import('@anthropic-ai/sdk')).Anthropic({
    baseURL: baseURL.replace(/\/v1$/, ''),
    apiKey: 'key',
  });
  const messages: Anthropic.MessageParam[] = [prompt];
  const tools = [{ ...tool, input_schema: schema }];
  for (;;) {
    let [id, json, text] = ['', '', ''];
    for await (const event of await client.messages.create({
      model,
      messages,
      tools,
      max_tokens: 1024,
      stream: true,
    })) {
      if (event.type === 'content_block_start' && event.content_block.type === 'tool_use')
        id = event.content_block.id;
      if (event.type !== 'content_block_delta') continue;
      if (event.delta.type === 'input_json_delta') json += event.delta.partial_json;
      if (event.delta.type === 'text_delta') text += event.delta.text;
    }
    if (id === '') return text;
    const input: unknown = JSON.parse(json);
    messages.push(
      { role: 'assistant', content: [{ type: 'tool_use', id, name: tool.name, input }] },
      { role: 'user', content: [{ type: 'tool_result', tool_use_id: id, content: write(input) }] },
    );
  }
};

const chat: BareLoop = async (baseURL, write) => {
  const client = new (await import('openai')).OpenAI({ baseURL, apiKey: 'key' });
  const messages: OpenAI.ChatCompletionMessageParam[] = [prompt];
  const tools = [{ type: 'function' as const, function: { ...tool, parameters: schema } }];
  for (;;) {
    let [id, json, text] = ['', '', ''];
    for await (const { choices } of await client.chat.completions.create({
      model,
      messages,
      tools,
      stream: true,
    })) {
      const { content, tool_calls: [call] = [] } = choices[0]?.delta ?? {};
      id += call?.id ?? '';
      json += call?.function?.arguments ?? '';
      text += content ?? '';
    }
    if (id === '') return text;
    messages.push(
      {
        role: 'assistant',
        tool_calls: [{ id, type: 'function', function: { name: tool.name, arguments: json } }],
      },
      { role: 'tool', tool_call_id: id, content: write(JSON.parse(json)) },
    );
  }
};

const gemini: BareLoop = async (baseURL, write) => {
  const httpOptions = { baseUrl: baseURL.replace(/\/v1$/, '') };
  const { models } = new (await import('@google/genai')).GoogleGenAI({ apiKey: 'key', httpOptions });
  const contents: Content[] = [{ role: 'user', parts: [{ text: prompt.content }] }];
  const config = { tools: [{ functionDeclarations: [{ ...tool, parametersJsonSchema: schema }] }] };
  for (;;) {
    const parts: NonNullable<Content['parts']> = [];
    for await (const { candidates } of await models.generateContentStream({ model, contents, config }))
      parts.push(...(candidates?.[0]?.content?.parts ?? []));
    const { id, name, args } = parts.find((part) => part.functionCall)?.functionCall ?? {};
    if (!name) return parts.map(({ text = '' }) => text).join('');
    const functionResponse = { id, name, response: { output: write(args) } };
    contents.push({ role: 'model', parts }, { role: 'user', parts: [{ functionResponse }] });
  }
};

const LOOPS: Record<WireName, BareLoop> = {
  'openai-responses': responses,
  'anthropic-messages': messages,
  'openai-chat': chat,
  gemini,
};

export const use: PlainUse = async (wire, baseUrl, write) => ({ text: await LOOPS[wire](baseUrl, write) });
