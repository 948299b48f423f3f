// For an agent that starts its MCP servers itself: passes messages between stdio and the tool server.
// It starts once for each case, so it loads no SDK.
import { readLines } from '../../../schemas/protocol/lines.js';

const headers = { 'content-type': 'application/json', accept: 'application/json, text/event-stream' };

export function relay(url: string): void {
  void readLines(process.stdin, Infinity, async (body) => {
    if (!body) return;
    const answer = await (await fetch(url, { method: 'POST', headers, body })).text();
    if (answer) process.stdout.write(`${answer}\n`);
  }).then(() => process.exit(0));
}
