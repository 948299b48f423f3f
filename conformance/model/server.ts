import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, isIPv6 } from 'node:net';
import { deliver } from './deliver.js';
import { Endpoint } from './endpoint.js';
import type { ScriptedModel } from './kit/exchange.js';
import { opaqueId } from './kit/opaque-id.js';
import type { ProviderWire } from './kit/provider-wire.js';
import { Signer } from './kit/signer.js';
import { errorTransmission } from './transmission.js';
import { anthropicMessages } from './wires/anthropic-messages/index.js';
import { openaiChat } from './wires/openai-chat/index.js';
import { openaiResponses } from './wires/openai-responses/index.js';

const WIRES: readonly ProviderWire[] = [openaiResponses, anthropicMessages, openaiChat];

export interface ScriptedModelOptions {
  /** The address to listen on. By default 127.0.0.1. */
  readonly host?: string;
  /** The host to put in base URLs, for a runtime that reaches this machine under another name. */
  readonly advertisedHost?: string;
}

/** Starts one HTTP server, on a free port, for any number of endpoints. */
export async function startScriptedModel(options: ScriptedModelOptions = {}): Promise<ScriptedModel> {
  const { host = '127.0.0.1', advertisedHost = host } = options;
  const endpoints = new Map<string, Endpoint>();
  const signer = new Signer();

  // An idle connection is never closed: a client that reused it just then would see an unscripted reset.
  const server = createServer({ noDelay: true, keepAliveTimeout: 0 }, (incoming, response) => {
    const [, prefix = '', path] = /^\/(\w+)\/v1([^?]*)/.exec(incoming.url ?? '') ?? [];
    const endpoint = endpoints.get(prefix);
    const wire = WIRES.find((candidate) => candidate.path === path);
    if (endpoint && wire && incoming.method === 'POST') return void endpoint.serve(wire, incoming, response);
    const error = { status: 404, message: `Invalid URL (${incoming.method} ${incoming.url})` };
    void deliver(response, errorTransmission(wire ?? openaiResponses, error));
  });
  await once(server.listen(0, host), 'listening');
  const { port } = server.address() as AddressInfo;
  const origin = `http://${isIPv6(advertisedHost) ? `[${advertisedHost}]` : advertisedHost}:${port}`;

  return {
    open(script) {
      const prefix = opaqueId();
      endpoints.set(prefix, new Endpoint(script, signer));
      return {
        baseUrl: `${origin}/${prefix}/v1`,
        close() {
          endpoints.get(prefix)?.close();
          endpoints.delete(prefix);
        },
      };
    },
    close() {
      endpoints.clear();
      return new Promise((resolve) => {
        server.close(() => resolve());
        server.closeAllConnections();
      });
    },
  };
}
