import type { McpServerAddress } from '../../../../schemas/generated/index.js';

/** A scripted MCP server on one transport. */
export interface Listener {
  readonly address: McpServerAddress;
  /** Ends the connections that are open. New ones are still accepted. */
  drop(): void;
  /** Forgets its sessions, on a transport that has them. */
  expire?(): void;
}
