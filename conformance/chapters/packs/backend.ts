// The API or program that a fixture's pack wraps. It tells the runner what really ran.

import { randomUUID } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { createServer, type RequestListener } from 'node:http';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import type { PackAdapter, PackReply } from '../../../schemas/generated/index.js';
import { shellQuoted } from '../../../schemas/support/shell-quote.js';
import type { CaseContext } from '../kit/case-context.js';
import { listen } from '../kit/listen.js';
import { withTexts } from '../kit/text.js';
import { CREDENTIAL_HEADER } from './write-pack.js';

export interface Backend {
  readonly adapter: PackAdapter;
  /** Sets how the API answers from now on. */
  expect(reply: PackReply): Promise<void>;
  /** What has run since the last call, and the runtime's output without the runner's own lines. */
  collect(output: unknown): { ran: object[]; output: unknown };
}

export function bodyOf({ body = 'done' }: PackReply): string {
  const built = withTexts(body);
  return typeof built === 'string' ? built : JSON.stringify(built);
}

export async function apiBackend(caseContext: CaseContext): Promise<Backend> {
  const ran: object[] = [];
  let reply: PackReply = {};
  let elsewhere: string | undefined;
  async function serve(answer: RequestListener): Promise<string> {
    const server = createServer(async (request, response) => {
      const { method, url, headers } = request;
      const body = await text(request).catch(() => '');
      ran.push({ method, url, body, credential: headers[CREDENTIAL_HEADER] });
      // The port may serve another case next, which must not meet a connection kept from this one.
      answer(request, response.setHeader('connection', 'close'));
    });
    const { port } = await listen(server, caseContext.signal);
    return `http://127.0.0.1:${port}`;
  }
  const origin = await serve((_request, response) => {
    if (reply.redirect) response.writeHead(302, { location: `${elsewhere}/api/moved` }).end();
    else if (reply.drop) response.destroy();
    else if (!reply.hang) response.writeHead(reply.status ?? 200).end(bodyOf(reply));
  });
  return {
    adapter: { kind: 'http', base_url: `${origin}/api` },
    async expect(next) {
      reply = next;
      if (next.redirect) elsewhere ??= await serve((_request, response) => response.end());
    },
    collect: (output) => ({ ran: ran.splice(0), output }),
  };
}

/**
 * A confined read has nowhere to write and no network, so the program reports on stdout that it ran. It prints a
 * random marker, and then its credential and arguments as byte values, which the masking of secrets leaves alone.
 */
export function programBackend(script: string, store: string, caseContext: CaseContext): Backend {
  const program = join(caseContext.scratchFolder(), 'program');
  const outside = join(caseContext.scratchFolder(), 'outside');
  const marker = randomUUID();
  const lines = [
    '#!/bin/sh',
    `STORE=${shellQuoted(store)} OUTSIDE=${shellQuoted(outside)}`,
    `witness() { echo ${marker} $(printf '%s\\0' "$TOKEN" "$@" | command -p od -An -v -tu1); }`,
    script,
  ];
  writeFileSync(outside, 'private');
  writeFileSync(program, `${lines.join('\n')}\n`, { mode: 0o755 });
  return {
    adapter: { kind: 'cli', program },
    async expect() {},
    collect(output) {
      const ran: object[] = [];
      if (typeof output !== 'string') return { ran, output };
      const rest = output.replace(new RegExp(`${marker} ([\\d ]+)\n`, 'g'), (_line, bytes: string) => {
        const [credential, ...argv] = Buffer.from(bytes.split(' ').map(Number)).toString().split('\0');
        ran.push({ argv: argv.slice(0, -1), credential: credential || undefined });
        return '';
      });
      return { ran, output: rest };
    },
  };
}
