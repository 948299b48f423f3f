import { existsSync } from 'node:fs';
import type { DialectName } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { asInputError } from '../../../schemas/load/system-error.js';
import { counted } from '../../reporting/results/text.js';
import { type ProxiedExchange, startProxy } from '../../standalone/record/proxy.js';
import { Recording } from '../../standalone/record/recording.js';
import { ensureWritable, writeOut } from '../common/out-file.js';
import { usageError } from '../common/usage-error.js';
import { logLine, type ServingFlags, serveUntilStopped } from './serving.js';

interface RecordFlags extends ServingFlags {
  readonly upstream: string;
  readonly out: string;
  readonly dialect?: DialectName;
}

/** The message never quotes the URL, which may hold a key. */
function upstreamOf(typed: string): URL {
  const url = URL.canParse(typed) ? new URL(typed) : undefined;
  if (url && /^https?:$/.test(url.protocol) && !(url.username || url.password || url.search)) return url;
  throw usageError(
    '--upstream must be an http or https URL, with no password or query',
    'Give the base URL that your client uses now. The client sends its own key.',
  );
}

export async function recordAction(flags: RecordFlags): Promise<void> {
  const { out } = flags;
  const upstream = upstreamOf(flags.upstream);
  ensureWritable(out);
  if (existsSync(out))
    throw new InputError({
      code: 'exists',
      file: out,
      cause: 'this file exists',
      remedy: 'Name another with --out.',
    });
  const recording = new Recording(flags.dialect);
  let isSaved = true;

  // The draft is written after every exchange, so that a kill loses nothing.
  async function exchanged(exchange: ProxiedExchange): Promise<void> {
    const { number, summary, disputed } = await recording.add(exchange);
    try {
      const draft = recording.draftText();
      if (draft) writeOut(out, draft);
      const bodyFile = `${out.replace(/\.ya?ml$/i, '')}.request-${number}.json`;
      if (disputed) writeOut(bodyFile, `${JSON.stringify(disputed, null, 2)}\n`);
      logLine(disputed ? `${summary}\n  Its body is in ${bodyFile}.` : summary);
      isSaved = true;
    } catch (error) {
      // A full disk must not cut off a conversation that is being paid for.
      const refusal = asInputError(error);
      if (!refusal) throw error;
      logLine(`${summary}\nerror: ${refusal.message}`);
      isSaved = false;
    }
  }

  await serveUntilStopped(
    startProxy(upstream, flags.port, { exchanged, failed: logLine }),
    flags,
    (url) => `Give your client the base URL ${url} in place of ${upstream.href}. Stop with Ctrl-C.`,
  );
  const { requests, disagreements } = recording.counts;
  const saved = existsSync(out)
    ? `The draft is in ${out}. Read it before you share it.`
    : 'No draft was written.';
  logLine(`${counted(requests, 'request')}, ${counted(disagreements, 'disagreement')}. ${saved}`);
  process.exitCode = isSaved ? Math.min(disagreements, 1) : 2;
}
