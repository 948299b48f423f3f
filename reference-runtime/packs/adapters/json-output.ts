// Reads JSON page by page, and keeps only the fields that a call names.
import { stringifyExact } from '../../../schemas/load/exact-json.js';
import { pointerKeys } from '../../../schemas/load/json-pointer.js';
import { pointedAt } from '../../../schemas/packs/events.js';
import { nestsTooDeep } from '../../../schemas/packs/input.js';
import { isObject, jsonIn, textOf } from '../../../schemas/packs/json.js';
import type { Call } from '../../../schemas/packs/pack.js';
import type { Adapter, Job, UnmaskedResult } from './adapter.js';
import { requestOf } from './http.js';

const DEFAULT_MAX_PAGES = 10;
/** What is read before the fields are chosen. */
const MAX_PAGE_BYTES = 16 * 1024 * 1024;

function pickFields(value: unknown, paths: readonly string[][]): unknown {
  if (paths.some((path) => path.length === 0)) return value;
  if (Array.isArray(value)) return value.map((item) => pickFields(item, paths));
  if (!isObject(value)) return value;
  const kept = Object.entries(value).flatMap(([key, child]) => {
    const below = paths.filter(([first]) => first === key).map((path) => path.slice(1));
    return below.length > 0 ? [[key, pickFields(child, below)]] : [];
  });
  return Object.fromEntries(kept);
}

function nextUrl(
  page: unknown,
  raw: UnmaskedResult,
  url: string,
  { cursor, parameter }: NonNullable<Call['paging']>,
): string | undefined {
  if (cursor === undefined) return raw.next;
  const found = pointedAt(page, cursor) ?? '';
  if (found === '' || found === false) return undefined;
  if (parameter === undefined)
    return URL.canParse(textOf(found), url) ? new URL(textOf(found), url).href : undefined;
  const next = new URL(url);
  next.searchParams.set(parameter, textOf(found));
  return next.href;
}

/** Pages stop at `max_pages`, or before the one that would pass `maxBytes`, and `has_more` then says so. */
export async function readJson(
  send: Adapter,
  job: Job,
  { paging, fields = [''] }: Call,
  maxBytes: number,
): Promise<UnmaskedResult> {
  const paths = fields.map(pointerKeys);
  const endsAt = performance.now() + job.timeoutMs;
  const items: unknown[] = [];
  let bytes = '{"items":[],"has_more":false}'.length;
  let url = paging && requestOf(job).url;
  for (let count = 1; ; count++) {
    const timeoutMs = count === 1 ? job.timeoutMs : Math.max(1, Math.ceil(endsAt - performance.now()));
    const raw = await send({ ...job, url, timeoutMs, keepBytes: MAX_PAGE_BYTES });
    const failed = (errorMessage: string): UnmaskedResult => ({
      ...raw,
      outcome: 'adapter-failed',
      errorMessage,
      inconclusive: true,
    });
    if (raw.outcome !== 'ok')
      return count === 1 ? raw : { ...raw, errorMessage: `for page ${count}, ${raw.errorMessage}` };
    if (Buffer.byteLength(raw.output) > MAX_PAGE_BYTES) return failed('the JSON output is over 16 MiB');
    const page = raw.output.trim() === '' ? null : jsonIn(raw.output);
    if (page === undefined || nestsTooDeep(page)) return failed('the output is not usable JSON');
    if (!paging || !url) return { ...raw, output: stringifyExact(pickFields(page, paths)) };
    const list = pickFields(pointedAt(page, paging.items), paths);
    if (!Array.isArray(list)) return failed(`page ${count} has no list where "items" points`);
    const done = (has_more: boolean): UnmaskedResult => ({
      ...raw,
      output: stringifyExact({ items, has_more }),
    });
    bytes += Buffer.byteLength(stringifyExact(list));
    if (count > 1 && bytes > maxBytes) return done(true);
    for (const item of list) items.push(item);
    const next = nextUrl(page, raw, url, paging);
    if (next === undefined || next === url) return done(false);
    if (count === (paging.max_pages ?? DEFAULT_MAX_PAGES)) return done(true);
    url = next;
  }
}
