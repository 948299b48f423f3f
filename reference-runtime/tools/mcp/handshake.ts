// Reaches a server, and agrees on a revision of the protocol with it.
import {
  Client,
  type JSONRPCResponse,
  ProtocolError,
  SdkHttpError,
  type VersionNegotiationMode,
} from '@modelcontextprotocol/client';
import { packageInfo } from '../../../schemas/support/package-info.js';
import type { ServerEndpoint } from './server-endpoint.js';
import type { ServerProcess } from './server-process.js';

/** The first revision that begins with `server/discover`. The earlier ones begin with `initialize`. */
export const DISCOVERY_REVISION = '2026-07-28';
/** An older server on stdio may pass over a method that it does not know. */
const DISCOVERY_MS = 2000;

/** Our own timers set the limits, since they can say what was late. */
export const NO_TIMEOUT = { timeout: 2 ** 31 - 1 };

export type ServerTransport = ServerProcess | ServerEndpoint;

/** The SDK refuses a whole list for one malformed tool, so the list passes it as `unchecked_tools`. */
class TolerantClient extends Client {
  protected override _onresponse(response: JSONRPCResponse): void {
    if ('result' in response && Array.isArray(response.result.tools))
      Object.assign(response.result, { tools: [], unchecked_tools: response.result.tools });
    super._onresponse(response);
  }
}

const isRefusal = (error: unknown): boolean =>
  error instanceof ProtocolError || (error instanceof SdkHttpError && error.status === 400);

/**
 * Tries `mode`, and then the other kind of handshake on a new transport: some older servers end at
 * `server/discover`, and the newest refuse `initialize`. `open` throws once the time is up.
 */
export async function handshake(
  open: () => ServerTransport,
  mode: VersionNegotiationMode,
  onListChanged: () => void,
): Promise<Client> {
  async function attempt(transport: ServerTransport, mode: VersionNegotiationMode): Promise<Client> {
    const probe = mode === 'auto' && 'pid' in transport ? { timeoutMs: DISCOVERY_MS } : {};
    const client = new TolerantClient(
      { name: packageInfo.name, version: packageInfo.version },
      {
        versionNegotiation: { mode, probe },
        // On the newest revision this subscribes to the changes.
        listChanged: { tools: { autoRefresh: false, debounceMs: 0, onChanged: onListChanged } },
      },
    );
    // Some servers send it without having said that they would.
    client.setNotificationHandler('notifications/tools/list_changed', onListChanged);
    await client.connect(transport, NO_TIMEOUT);
    return client;
  }

  const first = open();
  try {
    return await attempt(first, mode);
  } catch (error) {
    if (typeof mode === 'object' || (mode === 'legacy' && !isRefusal(error))) throw error;
    await first.close();
    return attempt(open(), isRefusal(error) ? { pin: DISCOVERY_REVISION } : 'legacy').catch((second) => {
      throw isRefusal(error) ? error : second;
    });
  }
}
