import { type AgentContext, type ClientCapabilities, RequestError } from '@agentclientprotocol/sdk';
import type { EditorBuffers } from '../../tools/files/file-contents.js';

/** The editor's files, with what is typed and not yet saved, as far as the client offers them. */
export function clientBuffers(
  client: AgentContext,
  offered: ClientCapabilities['fs'],
  sessionId: () => string,
): EditorBuffers | undefined {
  if (!offered?.readTextFile) return undefined;
  async function read(path: string): Promise<string | undefined> {
    try {
      return (await client.request('fs/read_text_file', { sessionId: sessionId(), path })).content;
    } catch (error) {
      // Editors refuse a file that does not exist, or that lies outside their project.
      if (error instanceof RequestError) return undefined;
      throw error;
    }
  }
  async function write(path: string, content: string): Promise<void> {
    await client.request('fs/write_text_file', { sessionId: sessionId(), path, content });
  }
  return offered.writeTextFile ? { read, write } : { read };
}
