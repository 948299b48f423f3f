// A baseline on disk: one entry a line, in a stable order, so that it reviews and merges well.
import { existsSync } from 'node:fs';
import { Document, isMap, isNode, isScalar, isSeq, type Node, parseDocument, visit } from 'yaml';
import type { BaselineEntry } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { validated } from '../../../schemas/load/load.js';
import { readText } from '../../../schemas/load/read-text.js';
import { parseYaml } from '../../../schemas/load/source.js';
import { caseName, inNaturalOrder } from '../../engine/case-result.js';
import { joined } from './entries.js';

export interface KnownFailures {
  readonly fixtures: readonly string[];
  readonly capabilities: readonly string[];
  readonly observes?: readonly string[];
  readonly declined?: readonly string[];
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
  failures,
}: KnownFailures): Required<KnownFailures> {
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
    failures: inOrder([...entries.keys()]).flatMap((name) => entries.get(name) ?? []),
  };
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
  const { fixtures, capabilities, observes, declined, failures } = validated(
    'Baseline',
    parseYaml(text, file),
  ).value;
  return {
    ...tidy({
      fixtures: fixtures ?? [],
      capabilities: capabilities ?? [],
      observes: observes ?? [],
      declined: declined ?? [],
      failures: failures ?? [],
    }),
    text,
  };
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
    for (const item of items) {
      const fields = isMap(item)
        ? item.items.filter((pair) => !/^(note|unstable|severity|checks)$/i.test(String(pair.key)))
        : [];
      const name = isMap(item) ? fields.map((pair) => String(pair.value).toLowerCase()).sort() : item;
      parts.set(`${section} ${name}`.toLowerCase(), item);
    }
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
      Node: (_, inner) =>
        void remarks.push((inner !== old && inner.commentBefore) || '', inner.comment ?? ''),
    });
    node.commentBefore = old.commentBefore;
    node.comment = remarks.join('').replaceAll('\n', '') || undefined;
  }
  to.commentBefore = from.commentBefore;
  to.comment = from.comment;
}

function asJson(sections: Readonly<Record<string, readonly unknown[] | undefined>>): string {
  const lists = Object.entries(sections).flatMap(([name, items]) =>
    items ? `  "${name}": [${items.map((item) => `\n    ${JSON.stringify(item)}`).join()}\n  ]` : [],
  );
  return `{\n  "version": 1,\n${lists.join(',\n')}\n}\n`;
}

function textOf(file: string, baseline: BaselineFile): string {
  const { fixtures, capabilities, observes, declined, failures } = tidy(baseline);
  const ifAny = (names: readonly string[]) => (names.length > 0 ? names : undefined);
  const sections = {
    fixtures: ifAny(fixtures),
    capabilities,
    observes: ifAny(observes),
    declined: ifAny(declined),
    failures,
  };
  if (/\.json$/i.test(file)) return asJson(sections);
  const document = new Document({ version: 1, ...sections });
  visit(document, {
    Map(_, map, ancestors) {
      map.flow = ancestors.length > 1;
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
