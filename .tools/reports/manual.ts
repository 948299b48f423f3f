// The manual as pages of the site, with its search index. Paths of sources are from the project's root.
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, posix } from 'node:path';
import { transformSync } from 'esbuild';
import Slugger from 'github-slugger';
import { Marked, Renderer, type Token } from 'marked';
import { globSync } from 'tinyglobby';
import { html, type Markup, trusted } from '#dist/conformance/reporting/reporters/page.js';
import { hrefFrom, render, type Site, type SitePage } from '#dist/conformance/reporting/site/layout.js';

const HOME = 'docs/README.md';
const read = (file: string): string => readFileSync(file, 'utf8');

/** A heading and the text under it, as search.js expects them. */
interface Passage {
  readonly href: string;
  readonly page: string;
  readonly heading: string;
  text: string;
}

interface Source {
  readonly file: string;
  readonly path: string;
  readonly title: string;
  readonly content: Markup;
  readonly passages: readonly Passage[];
  /** The files that it links to, in order. */
  readonly links: readonly string[];
}

const pathOf = (file: string): string =>
  `manual/${file
    .replace(/^docs\//, '')
    .replace('README', 'index')
    .replace(/\.md$/, '.html')
    .toLowerCase()}`;

function textOf(token: Token): string {
  if (token.type === 'table') return [token.header, ...token.rows].flat().map(textOf).join(' · ');
  if (token.type === 'list') return token.items.map(textOf).join(' ');
  if ('tokens' in token && token.tokens) return token.tokens.map(textOf).join('');
  return 'text' in token && token.type !== 'html' ? token.text : '';
}

function sourceOf(file: string, files: readonly string[]): Source {
  const path = pathOf(file);
  const links: string[] = [];
  const marked = new Marked();
  const tokens = marked.lexer(read(file));
  marked.walkTokens(tokens, (token) => {
    if ((token.type !== 'link' && token.type !== 'image') || /^(#|\w+:)/.test(token.href)) return;
    const [relative, anchor] = token.href.split('#');
    const target = posix.join(posix.dirname(file), relative);
    links.push(target);
    const onSite = target === 'reports/matrix.md' ? 'matrix.html' : posix.relative('reports', target);
    token.href =
      hrefFrom(path, files.includes(target) ? pathOf(target) : onSite) + (anchor ? `#${anchor}` : '');
  });
  const title = textOf(
    tokens.find(({ type }) => type === 'heading') ?? { type: 'text', raw: '', text: file },
  );
  const passages: Passage[] = [];
  const slugger = new Slugger();
  const ids = new Map<Token, string>();
  for (const token of tokens) {
    const last = passages.at(-1);
    if (token.type === 'heading') {
      ids.set(token, slugger.slug(textOf(token)));
      const href = `${hrefFrom('manual/search.html', path)}#${ids.get(token)}`;
      passages.push({ href, page: title, heading: textOf(token), text: '' });
    } else if (last) last.text = `${last.text} ${textOf(token)}`.replace(/\s+/g, ' ');
  }
  marked.use({
    renderer: {
      heading(token) {
        return `<h${token.depth} id="${ids.get(token)}">${this.parser.parseInline(token.tokens)}</h${token.depth}>\n`;
      },
      table(token) {
        const table = Renderer.prototype.table.call(this, token).replaceAll('<th></th>', '<td></td>');
        return `<div class="scrolls" tabindex="0">${table.replaceAll('\n', '')}</div>\n`;
      },
    },
  });
  return { file, path, title, content: trusted(marked.parser(tokens)), passages, links };
}

/** The parts in the order of the manual's front page, and the current part's pages in the order of its index. */
function contents(current: Source, sources: readonly Source[]): Markup {
  const inOrderOf = (index: Source | undefined, some: readonly Source[]): Source[] => {
    const place = ({ file }: Source): number => (index?.links.indexOf(file) ?? -1) + 1 || sources.length;
    return some.toSorted((one, other) => place(one) - place(other));
  };
  const link = ({ path, title }: Source): Markup =>
    html`<a href="${hrefFrom(current.path, path)}"${path === current.path && html` aria-current="page"`}>${title}</a>`;
  const isPart = ({ path }: Source): boolean => /^manual\/([^/]+\/index|[^/]+)\.html$/.test(path);
  const home = sources.find(({ file }) => file === HOME);
  const parts = inOrderOf(
    home,
    sources.filter((source) => isPart(source) && source !== home),
  ).map((part) => {
    const folder = dirname(part.path);
    const pages = sources.filter((source) => !isPart(source) && dirname(source.path) === folder);
    const isOpen = pages.length > 0 && dirname(current.path) === folder;
    return html`<li>${link(part)}${isOpen && html`<ul>${inOrderOf(part, pages).map((page) => html`<li>${link(page)}</li>`)}</ul>`}</li>`;
  });
  return html`<nav aria-label="Manual"><ul>${parts}</ul></nav>`;
}

const SEARCH: SitePage = {
  path: 'manual/search.html',
  title: 'Search the manual',
  body: html`<article><h1>Search the manual</h1><p role="status"></p><noscript><p>The search needs JavaScript.</p></noscript><ul class="cells" id="results"></ul></article>`,
  // Plain scripts, since a page that is opened from a file can load no module and fetch nothing.
  scripts: ['manual/minisearch.js', 'manual/passages.js', 'manual/search.js'],
};

/** Replaces `manual/` in the folder of a site. */
export function writeManual(folder: string, site: Site): void {
  const files = globSync(['docs/**/*.md', 'CONTRIBUTING.md', '!docs/spec']).sort();
  const sources = files.map((file) => sourceOf(file, files));
  const pages = sources.map((source) => ({
    ...source,
    body: html`<div class="manual"><article>${source.content}</article>\n${contents(source, sources)}</div>`,
  }));
  const passages = sources.flatMap((source) => source.passages).map((passage) => JSON.stringify(passage));
  const library = transformSync(read('node_modules/minisearch/dist/umd/index.js'), { minify: true }).code;
  const outputs = new Map([
    ...[...pages, SEARCH].map((page) => [page.path, render(page, site)] as const),
    ['manual/minisearch.js', `/* MiniSearch\n${read('node_modules/minisearch/LICENSE.txt')}*/\n${library}`],
    ['manual/passages.js', `window.passages = [\n${passages.join(',\n')}\n];\n`],
    ['manual/search.js', read('.tools/reports/search.js')],
  ]);
  rmSync(join(folder, 'manual'), { recursive: true, force: true });
  for (const [path, text] of outputs) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), text);
  }
}
