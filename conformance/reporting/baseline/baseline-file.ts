// A baseline on disk: one entry a line, in a stable order, so that it reviews and merges well.
import { existsSync } from 'node:fs';
import { Document, isMap, isNode, isScalar, isSeq, type Node, parseDocument, visit } from 'yaml';
import type { AcceptedFinding, BaselineEntry } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { validated } from '../../../schemas/load/load.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml } from '../../../schemas/load/source.js';
import { suggest } from '../../../schemas/load/suggest.js';
import { caseName, inNaturalOrder } from '../../engine/case-result.js';
import { FINDING_KINDS } from '../findings/catalogue.js';
import { tidyAccepted } from './accepted-findings.js';
import { joined } from './entries.js';

export interface KnownFailures {
  readonly runtime?: string;
  readonly fixtures: readonly string[];
  readonly capabilities: readonly string[];
  readonly observes?: readonly string[];
  readonly declined?: readonly string[];
  readonly accepted?: readonly AcceptedFinding[];
  readonly failures: readonly BaselineEntry[];
}

export interface BaselineFile extends KnownFailures {
  /** As it was read, for the comments in it. */
  readonly text: string;
}

const MAX_BASELINE_BYTES = 4 * 1024 * 1024;
const HEADING = ' Known failures. To update them, add --update-baseline to the command that checks them.';

export const entryName = (entry: BaselineEntry): string => `${caseName(entry)} ${entry.requirement}`;
const inOrder = (names: readonly string[]): string[] => [...new Set(names)].sort(inNaturalOrder);

/** A merge of two branches may leave a line twice. */
function tidy({
  fixtures,
  capabilities,
  observes = [],
  declined = [],
  accepted = [],
  failures,
}: KnownFailures): Required<Omit<KnownFailures, 'runtime'>> {
  const entries = new Map<string, BaselineEntry>();
  for (const typed of failures) {
    const entry = { ...typed, id: typed.id.toLowerCase(), requirement: typed.requirement.toUpperCase() };
    entries.set(entryName(entry), joined(entry, entries.get(entryName(entry))));
  }
  return {
    fixtures: inOrder(fixtures),
    capabilities: inOrder(capabilities.map((id) => id.toLowerCase())),
    observes: inOrder(observes.map((name) => name.toLowerCase())),
    declined: inOrder(
      declined.map((id) => id.toLowerCase().replace(/^[a-z]+-\d+/, (name) => name.toUpperCase())),
    ),
    accepted: tidyAccepted(accepted),
    failures: inOrder([...entries.keys()]).flatMap((name) => entries.get(name) ?? []),
  };
}

function refuseUnknown(code: string, file: string, line: number): void {
  const codes = FINDING_KINDS.map((kind) => kind.code);
  if (codes.includes(code) || /^(breaks|differs-in)-/.test(code)) return;
  const remedy = suggest(code, codes) ?? 'A report gives the code of each of its findings.';
  throw new InputError({
    code: 'unknown-finding',
    file,
    line,
    cause: `no finding has the code "${code}"`,
    remedy,
  });
}

export function readBaseline(file: string, mayBeNew = false): BaselineFile {
  if (!existsSync(file) && !mayBeNew) {
    const remedy = 'Check the path, or add --update-baseline to write it.';
    throw new InputError({ code: 'unreadable', file, cause: 'no such baseline', remedy });
  }
  const text = existsSync(file) ? readText(file, MAX_BASELINE_BYTES) : '';
  if (mayBeNew && text.trim() === '') return { fixtures: [], capabilities: [], failures: [], text: '' };
  const line = text.split('\n').findIndex((candidate) => candidate.startsWith('<<<<<<<')) + 1;
  if (line > 0) {
    const remedy = 'Keep the lines of both sides, delete the markers, and run with --update-baseline.';
    throw new InputError({ code: 'conflict', file, line, cause: 'a merge conflict is unresolved', remedy });
  }
  const source = validated('Baseline', parseYaml(text, file));
  const { runtime, fixtures, capabilities, observes, declined, accepted, failures } = source.value;
  for (const [index, { code }] of (accepted ?? []).entries())
    refuseUnknown(code.toLowerCase(), file, source.lineOf(['accepted', index, 'code']));
  return {
    runtime,
    ...tidy({
      fixtures: fixtures ?? [],
      capabilities: capabilities ?? [],
      observes: observes ?? [],
      declined: declined ?? [],
      accepted: accepted ?? [],
      failures: failures ?? [],
    }),
    text,
  };
}

function addItems(parts: Map<string, Node>, section: string, items: readonly Node[]): void {
  for (const item of items) {
    const pairs = isMap(item) ? item.items : [];
    const fields = pairs.filter((pair) => /^(id|wire|requirement|code)$/i.test(String(pair.key)));
    const own = isMap(item) ? fields.map((pair) => String(pair.value).toLowerCase()).sort() : item;
    const name = `${section} ${own}`.toLowerCase();
    parts.set(name, item);
    for (const { key, value } of pairs) {
      if (!isSeq(value) || !/^cases$/i.test(String(key))) continue;
      const cases = value.items.filter(isNode);
      if (cases[0]) cases[0].commentBefore ??= value.commentBefore;
      addItems(parts, name, cases);
    }
  }
}

/** Each top-level key and each entry, under a name that outlasts sorting and a change of letter case. */
function partsOf(document: Document): Map<string, Node> {
  const parts = new Map<string, Node>();
  for (const { key, value } of isMap(document.contents) ? document.contents.items : []) {
    if (!isScalar(key)) continue;
    const section = String(key.value).toLowerCase();
    parts.set(section, key);
    if (isScalar(value)) parts.set(`${section} value`, value);
    if (!isSeq(value)) continue;
    const items = value.items.filter(isNode);
    // The parser gives the comment above a first item to the list.
    if (items[0]) items[0].commentBefore ??= value.commentBefore;
    if (value.comment) key.commentBefore = [key.commentBefore, value.comment].filter(Boolean).join('\n');
    addItems(parts, section, items);
  }
  return parts;
}

function copyComments(from: Document, to: Document): void {
  const earlier = partsOf(from);
  for (const [name, node] of partsOf(to)) {
    const old = earlier.get(name);
    if (!old) continue;
    const remarks: string[] = [];
    visit(old, {
      // The cases of an accepted finding keep their own comments.
      Pair: (_, { key }) => (/^cases$/i.test(String(key)) ? visit.SKIP : undefined),
      Node: (_, inner) =>
        void remarks.push((inner !== old && inner.commentBefore) || '', inner.comment ?? ''),
    });
    node.commentBefore = old.commentBefore;
    const comment = remarks.join('').replaceAll('\n', '') || undefined;
    // Written after an entry of several lines, it would be read back as a comment on what follows.
    const code = isMap(node) && node.get('code', true);
    (code || node).comment = comment;
  }
  to.commentBefore = from.commentBefore;
  to.comment = from.comment;
}

function asJson(
  runtime: string | undefined,
  sections: Readonly<Record<string, readonly unknown[] | undefined>>,
): string {
  const lists = Object.entries(sections).flatMap(([name, items]) =>
    items ? `  "${name}": [${items.map((item) => `\n    ${JSON.stringify(item)}`).join()}\n  ]` : [],
  );
  return `{\n  "version": 1,\n${runtime ? `  "runtime": ${JSON.stringify(runtime)},\n` : ''}${lists.join(',\n')}\n}\n`;
}

function textOf(file: string, baseline: BaselineFile): string {
  const { fixtures, capabilities, observes, declined, accepted, failures } = tidy(baseline);
  const { runtime } = baseline;
  const ifAny = <Item>(items: readonly Item[]) => (items.length > 0 ? items : undefined);
  const sections = {
    fixtures: ifAny(fixtures),
    capabilities,
    observes: ifAny(observes),
    declined: ifAny(declined),
    accepted: ifAny(accepted),
    failures,
  };
  if (/\.json$/i.test(file)) return asJson(runtime, sections);
  const document = new Document({ version: 1, runtime, ...sections });
  visit(document, {
    Map(_, map, ancestors) {
      map.flow = ancestors.length > 1 && !map.has('cases');
    },
    Scalar(_, scalar) {
      if (String(scalar.value).includes('\n')) scalar.type = 'QUOTE_DOUBLE';
    },
  });
  if (baseline.text) copyComments(parseDocument(baseline.text), document);
  else document.commentBefore = HEADING;
  return document.toString({ lineWidth: 0, doubleQuotedAsJSON: true });
}

/** Never gives a text that could not be read back. */
export function formatBaseline(file: string, baseline: BaselineFile): string {
  const text = textOf(file, baseline);
  if (Buffer.byteLength(text) <= MAX_BASELINE_BYTES) return text;
  const cause = `the baseline would have over ${MAX_BASELINE_BYTES} bytes`;
  const remedy = 'Keep several, each for a part of the suite that --filter selects.';
  throw new InputError({ code: 'too-large', file, cause, remedy });
}
