import { isIPv6 } from 'node:net';
import { Endpoint, notFound } from './endpoint.js';
import type { ScriptedModel } from './kit/exchange.js';
import { opaqueId } from './kit/opaque-id.js';
import { Signer } from './kit/signer.js';
import { listen } from './listen.js';
import { baseUrlFor, targetOf } from './wires/index.js';

export interface ScriptedModelOptions {
  /** The address to listen on. By default 127.0.0.1. */
  readonly host?: string;
  /** The host to put in base URLs, for a runtime that reaches this machine under another name. */
  readonly advertisedHost?: string;
  /** Leaves out the rules that came after this version of the spec, such as "1.0". */
  readonly specVersion?: string;
}

/** Starts one HTTP server, on a free port, for any number of endpoints. */
export async function startScriptedModel(options: ScriptedModelOptions = {}): Promise<ScriptedModel> {
  const { host = '127.0.0.1', advertisedHost = host } = options;
  const endpoints = new Map<string, Endpoint>();
  const signer = new Signer();

  const { port, close } = await listen(host, 0, (incoming, response) => {
    const [, prefix = '', path = ''] = /^\/(\w+)([^?]*)/.exec(incoming.url ?? '') ?? [];
    const endpoint = endpoints.get(prefix);
    const target = targetOf(path);
    if (endpoint && target && incoming.method === 'POST') void endpoint.serve(target, incoming, response);
    else void notFound(target?.wire, incoming, response);
  });
  const origin = `http://${isIPv6(advertisedHost) ? `[${advertisedHost}]` : advertisedHost}:${port}`;

  return {
    open(script) {
      const prefix = opaqueId();
      endpoints.set(prefix, new Endpoint(script, signer, options.specVersion));
      return {
        baseUrl: baseUrlFor('openai-responses', `${origin}/${prefix}`),
        baseUrlFor: (wire) => baseUrlFor(wire, `${origin}/${prefix}`),
        close() {
          endpoints.get(prefix)?.close();
          endpoints.delete(prefix);
        },
      };
    },
    close() {
      endpoints.clear();
      return close();
    },
  };
}
