// What each server answers, found by asking it.
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { AGENT_METHODS } from '@agentclientprotocol/sdk';
import { execaNode } from 'execa';
import { JSONRPCErrorCode } from 'json-rpc-2.0';
import type * as Services from '../../reference-runtime/surfaces/serve/services.js';
import type * as Spec from '../../spec/index.js';
import { importFrom, manifestOf } from './checkout.js';
import { note, type Surface } from './compare.js';

interface Operation {
  readonly operationId: string;
  readonly parameters?: readonly { name: string; in: string }[];
  readonly responses: object;
}

const ADAPTER_METHODS = ['initialize', 'run', 'cancel', 'forget', 'ping'];
/** They are never asked, but an agent without a model does not start. */
const MODEL_FLAGS = ['--base-url', 'http://model.invalid/v1', '--model', 'none'];

export async function serverSurface(root: string): Promise<Surface> {
  const surface: Surface = new Map();
  const home = mkdtempSync(join(tmpdir(), 'surface-'));
  const start = (command: string, ...args: string[]) =>
    execaNode(join(root, manifestOf(root).bin[command] ?? ''), args, {
      cwd: home,
      env: { HOME: home, PATH: process.env.PATH },
      extendEnv: false,
      nodeOptions: [],
      ipc: false,
      reject: false,
    });

  /** A method is there if its answer is anything but "method not found". */
  async function probe(args: string[], methods: readonly string[], params = {}): Promise<void> {
    const server = start('harness', ...args);
    const answers = createInterface(server.stdout)[Symbol.asyncIterator]();
    for (const method of methods) {
      server.stdin.write(`${JSON.stringify({ jsonrpc: '2.0', id: method, method, params })}\n`);
      const { error } = JSON.parse((await answers.next()).value);
      if (error?.code !== JSONRPCErrorCode.MethodNotFound)
        note(surface, `harness ${args[0]} ${method}`, 'served');
    }
    server.stdin.end();
    await server;
  }

  async function protocol(): Promise<void> {
    const { services }: typeof Services = await importFrom(
      root,
      'dist/reference-runtime/surfaces/serve/services.js',
    );
    const { spec }: typeof Spec = await importFrom(root, 'dist/spec/index.js');
    const parts = await Promise.all(services.map((service) => service(spec)));
    const methods = parts.flatMap((part) => Object.keys(part.methods ?? {}));
    await probe(['serve', '--swap-charts'], [...ADAPTER_METHODS, 'charts/swap', ...methods]);
  }

  async function appServer(): Promise<void> {
    const manifest: Record<string, string[]> = JSON.parse(
      (await start('harness', 'app-server', '--methods')).stdout,
    );
    for (const role of ['served', 'asked_of_client', 'notified'])
      for (const method of manifest[role] ?? []) note(surface, `harness app-server ${method}`, role);
  }

  async function routes(): Promise<void> {
    const server = start('hcp', 'serve', '--port', '0', '--json');
    const [line] = await once(createInterface(server.stdout), 'line');
    const response = await fetch(new URL('/openapi.json', JSON.parse(line).url));
    const { paths } = (await response.json()) as { paths: Record<string, Record<string, Operation>> };
    server.kill();
    await server;
    for (const [path, operations] of Object.entries(paths)) {
      for (const [method, operation] of Object.entries(operations)) {
        const query = (operation.parameters ?? []).flatMap((one) =>
          one.in === 'query' ? `?${one.name}` : [],
        );
        const shapes = JSON.stringify(operation).match(/(?<=#\/components\/schemas\/)\w+/g) ?? [];
        note(
          surface,
          `hcp serve ${method.toUpperCase()} ${path}`,
          operation.operationId,
          ...query,
          ...shapes,
        );
      }
    }
  }

  // ACP checks the parameters before it looks for the method, so these fit every one.
  const ids = { sessionId: 'x', methodId: 'x', modeId: 'x', configId: 'x', value: 'x' };
  const acpParams = { protocolVersion: 1, cwd: home, mcpServers: [], prompt: [], ...ids };
  await Promise.all([
    protocol(),
    appServer(),
    routes(),
    probe(['acp', ...MODEL_FLAGS], Object.values(AGENT_METHODS), acpParams),
  ]);
  rmSync(home, { recursive: true });
  return surface;
}
