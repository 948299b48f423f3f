// Draws a chart. Each state is a box that lists its transitions in the order in which they are tried, which
// labels on arrows could not show, and which keeps a chart of fifty transitions on one screen.
import type { Viz } from '@viz-js/viz';
import type { Chart } from '../../../schemas/generated/index.js';
import { type Exit, nameOf, type OutlinedState, outline } from '../state-space/outline.js';
import { parentOf } from '../state-space/states.js';

const INK = '#1f2328';
const FAINT = '#59636e';
const HIGHLIGHT = { line: '#bc4c00', fill: '#ffe2b8' };
/** Arrows from this many states to one ending would hide the rest, so only the first of them is drawn. */
const MANY_SOURCES = 5;

/** Graphviz measures with Courier, and these are all as wide, so no label outgrows its box. */
const FONTS = 'Menlo,Consolas,DejaVu Sans Mono,monospace';

/** The address that a transition links to, by its id. */
type LinkTo = (transition: string) => string;

let viz: Promise<Viz> | undefined;

const quoted = (text: string): string => JSON.stringify(text);
/** For Graphviz's HTML-like labels. */
const escaped = (text: string): string => text.replace(/[&<>"[\]]/g, (sign) => `&#${sign.charCodeAt(0)};`);

function row(exit: Exit, earlier: Exit | undefined, isHighlighted: boolean, linkTo?: LinkTo): string {
  const follows = earlier !== undefined && earlier.event === exit.event;
  const trigger = [!follows && exit.event, exit.guard ? `[${exit.guard}]` : follows && 'else'];
  const indent = follows && exit.event ? '&#160;&#160;' : '';
  const link = linkTo ? ` href="${escaped(linkTo(exit.id))}"` : '';
  // Only a cell with a background has an area to click.
  const fill = isHighlighted ? HIGHLIGHT.fill : linkTo && 'white';
  const cell = (text: string, colour: string): string =>
    `<td align="left"${link}${fill ? ` bgcolor="${fill}"` : ''}><font color="${colour}">&#160;${text}&#160;</font></td>`;
  const cause = cell(indent + escaped(trigger.filter(Boolean).join(' ') || 'at once'), INK);
  return `<tr>${cause}${cell(exit.to ? `→ ${escaped(nameOf(exit.to))}` : 'stays', FAINT)}</tr>`;
}

function box(
  { path, node, exits }: OutlinedState,
  highlighted: ReadonlySet<string>,
  linkTo?: LinkTo,
): string {
  if (node.type === 'final')
    return `${quoted(path)} [label=${quoted(nameOf(path))} shape=box style=rounded peripheries=2 height=0.3]`;
  const title = node.states ? `anywhere in ${nameOf(path)}` : nameOf(path);
  const head = `<tr><td colspan="2" bgcolor="${node.states ? '#eaeef2' : '#d6e8fb'}"><b>${escaped(title)}</b></td></tr>`;
  const rows = exits.map((exit, index) => row(exit, exits[index - 1], highlighted.has(exit.id), linkTo));
  const frame = `border="1" color="${FAINT}" bgcolor="white" cellborder="0" cellspacing="0" cellpadding="0"`;
  return `${quoted(path)} [label=<<table ${frame}>${head}${rows.join('')}</table>>]`;
}

function dotOf(chart: Chart, highlighted: ReadonlySet<string>, linkTo?: LinkTo): string {
  const states = outline(chart);
  const stateAt = (path: string): OutlinedState | undefined => states.find((state) => state.path === path);
  const positionOf = (path: string): number => states.findIndex((state) => state.path === path);

  function entered(path: string): string {
    const initial = stateAt(path)?.node.initial;
    return initial ? entered(`${path}.${initial}`) : path;
  }

  function declare(state: OutlinedState): string {
    if (!state.node.states) return box(state, highlighted, linkTo);
    const inside = states.filter(({ path }) => parentOf(path) === state.path).map(declare);
    const body = [...(state.exits.length > 0 ? [box(state, highlighted, linkTo)] : []), ...inside].join('\n');
    if (state.path === chart.name) return body;
    const look = `label=${quoted(nameOf(state.path))} labeljust=l style="rounded,filled" color="#d1d9e0" fillcolor="#f6f8fa"`;
    return `subgraph ${quoted(`cluster ${state.path}`)} {\n${look}\n${body}\n}`;
  }

  function isCommonEnding(path: string): boolean {
    const sources = states.filter(({ exits }) => exits.some(({ to }) => to === path));
    const leadsOn = stateAt(path)?.exits.some(({ to }) => to && stateAt(to)?.node.type !== 'final');
    return sources.length >= MANY_SOURCES && !leadsOn && !stateAt(path)?.node.states;
  }

  const arrows = states.flatMap(({ path, exits }) =>
    [...new Set(exits.flatMap(({ to }) => to ?? []))].flatMap((to) => {
      const isFirst = states.find((state) => state.exits.some((exit) => exit.to === to))?.path === path;
      if (isCommonEnding(to) && !isFirst) return [];
      const isHighlighted = exits.some((exit) => exit.to === to && highlighted.has(exit.id));
      // A state that only passes on to an earlier one stands beside it, and takes no row of its own.
      const isAside = exits.length === 1 && positionOf(to) < positionOf(path);
      const look = [
        isHighlighted && `color="${HIGHLIGHT.line}" penwidth=2`,
        isAside && 'constraint=false',
      ].filter(Boolean);
      return `${quoted(path)} -> ${quoted(entered(to))} [${look.join(' ')}]`;
    }),
  );
  const font = `fontname=Courier fontsize=12 fontcolor="${INK}"`;
  return `digraph ${quoted(chart.name)} {
    graph [id=${quoted(`chart-${chart.name}`)} ${font} bgcolor=white pad=0.15 ranksep=0.18 nodesep=0.35]
    node [${font} shape=plain color="${FAINT}"]
    edge [color="${FAINT}" arrowsize=0.7]
    start [shape=point width=0.12 color="${INK}"]
    ${states.slice(0, 1).map(declare).join('')}
    start -> ${quoted(entered(chart.name))}
    ${arrows.join('\n')}
  }`;
}

/** One `<svg>` element, to save or to put in a page. `highlighted` holds transition ids, of any chart. */
export async function drawChart(
  chart: Chart,
  highlighted: Iterable<string> = [],
  linkTo?: LinkTo,
): Promise<string> {
  viz ??= import('@viz-js/viz').then(({ instance }) => instance());
  const svg = (await viz).renderString(dotOf(chart, new Set(highlighted), linkTo), { format: 'svg' });
  return svg
    .slice(svg.indexOf('<svg'))
    .replace('>', () => ` role="img"><title>The ${escaped(chart.name)} chart</title>`)
    .replace(/<!--.*?-->\n/gs, '')
    .replace(/(width|height)="(\d+)pt"/g, '$1="$2"')
    .replace(/font-family="[^"]*"/g, `font-family="${FONTS}"`);
}
