// Codex on its own, for the scripts in reproduce/: one turn of `codex app-server`, spoken line by line.
import { spawn } from 'node:child_process';
import { createInterface } from 'node:readline';
import type { PlainUse } from '../reproduction.js';
import { codexCommand } from './command.js';

const PATIENCE_MS = 10_000;
const WRITE = { type: 'function', name: 'write', description: 'Writes.', inputSchema: { type: 'object' } };

/** Its tool takes this long to answer. */
export const useWith =
  (toolMs: number): PlainUse =>
  async (wire, base_url, write) => {
    const { command, args, ...options } = codexCommand({
      model: { wire, base_url, api_key: 'key', name: 'test-model' },
    });
    const codex = spawn(command, args, { ...options, stdio: ['pipe', 'pipe', 'ignore'] });
    const send = (message: object): unknown => codex.stdin.write(`${JSON.stringify(message)}\n`);
    const lines = createInterface(codex.stdout);
    let silence: NodeJS.Timeout | undefined;
    let text: string | undefined;
    try {
      const clientInfo = { name: 'script', version: '1' };
      send({
        id: 'hello',
        method: 'initialize',
        params: { clientInfo, capabilities: { experimentalApi: true } },
      });
      for await (const line of lines) {
        const { id, method, params, result } = JSON.parse(line);
        if (id === 'hello') {
          send({ method: 'initialized' });
          send({ id: 'thread', method: 'thread/start', params: { dynamicTools: [WRITE] } });
        } else if (id === 'thread') {
          const input = [{ type: 'text', text: 'Please do the task.' }];
          send({ id: 'turn', method: 'turn/start', params: { threadId: result.thread.id, input } });
        } else if (method === 'item/tool/call') {
          const contentItems = [{ type: 'inputText', text: write(params.arguments) }];
          setTimeout(send, toolMs, { id, result: { success: true, contentItems } }).unref();
          silence ??= setTimeout(() => lines.close(), PATIENCE_MS);
        } else if (method === 'item/completed' && params.item.type === 'agentMessage')
          text = params.item.text;
        else if (method === 'turn/completed') return { text, reason: params.turn.status };
      }
      throw new Error(
        silence ? `the turn had not ended ${PATIENCE_MS} ms after the tool answered` : 'Codex exited',
      );
    } finally {
      clearTimeout(silence);
      codex.kill();
    }
  };

export const use: PlainUse = useWith(0);
