// For an agent that starts its MCP servers itself: passes messages between stdio and the tool server.
// It starts once for each case, so it loads no SDK.
import { createInterface } from 'node:readline';

const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

export function relay(url: string): void {
  createInterface(process.stdin)
    .on('line', async (body) => {
      const answer = await (await fetch(url, { method: 'POST', headers, body })).text();
      if (answer) process.stdout.write(`${answer}\n`);
    })
    .on('close', () => process.exit(0));
}
