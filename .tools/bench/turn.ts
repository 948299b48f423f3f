// A turn of the reference, with events on, beside a bare loop over the provider's own package.
import { once } from 'node:events';
import Anthropic from '@anthropic-ai/sdk';
import { execa } from 'execa';
import { run } from 'harness-spec/runtime';
import OpenAI from 'openai';
import { medians, print } from './measure.js';

const TURNS = 200;
const ROUNDS = 7;
const model = 'bench-model';
const tool = { name: 'step', description: 'Takes a step.' };
const schema = { type: 'object' as const, properties: { turn: { type: 'integer' } } };

async function bareResponses(baseURL: string): Promise<void> {
  const client = new OpenAI({ baseURL, apiKey: 'none' });
  const input: OpenAI.Responses.ResponseInputItem[] = [{ role: 'user', content: 'Go.' }];
  const tools = [{ type: 'function' as const, ...tool, parameters: schema, strict: false }];
  for (let turn = 0; turn < TURNS; turn++) {
    for await (const event of await client.responses.create({
      model,
      input,
      tools,
      store: false,
      stream: true,
    })) {
      if (event.type !== 'response.output_item.done' || event.item.type !== 'function_call') continue;
      input.push(event.item, { type: 'function_call_output', call_id: event.item.call_id, output: 'ok' });
    }
  }
}

async function bareMessages(baseURL: string): Promise<void> {
  const client = new Anthropic({ baseURL: baseURL.replace(/\/v1$/, ''), apiKey: 'none' });
  const messages: Anthropic.MessageParam[] = [{ role: 'user', content: 'Go.' }];
  const tools = [{ ...tool, input_schema: schema }];
  for (let turn = 0; turn < TURNS; turn++) {
    const { content } = await client.messages
      .stream({ model, messages, tools, max_tokens: 1024 })
      .finalMessage();
    const results = content.flatMap((block) =>
      block.type === 'tool_use' ? { type: 'tool_result' as const, tool_use_id: block.id, content: 'ok' } : [],
    );
    messages.push({ role: 'assistant', content }, { role: 'user', content: results });
  }
}

const BARE_LOOPS = [
  ['openai-responses', bareResponses],
  ['anthropic-messages', bareMessages],
] as const;

export async function benchmark(): Promise<void> {
  const server = execa('tsx', ['.tools/bench/model-process.ts', String(TURNS)], {
    preferLocal: true,
    stderr: 'inherit',
  });
  const base_url = String((await once(server.stdout, 'data'))[0]).trim();
  for (const [wire, bareLoop] of BARE_LOOPS) {
    const { bare, reference } = await medians(ROUNDS, {
      bare: () => bareLoop(base_url),
      async reference() {
        const { stop, turns } = await run({
          model: { wire, base_url, api_key: 'none', name: model },
          input: 'Go.',
          tools: [{ ...tool, input_schema: schema, risk: 'low', mutates: false, run: () => 'ok' }],
          onEvent: (event) => void JSON.stringify(event),
        });
        if (stop.kind !== 'completed' || turns !== TURNS)
          throw new Error(`the run stopped ${stop.kind} after ${turns} turns`);
      },
    });
    print(`a turn of a bare loop, ${wire}`, bare / TURNS);
    print(
      `a turn of the reference, ${wire}`,
      reference / TURNS,
      `${(reference / bare).toFixed(2)} times the bare loop`,
    );
  }
  server.stdin.end();
  await server;
}
