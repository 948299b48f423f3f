import { existsSync, readFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import Slugger from 'github-slugger';
import { marked } from 'marked';
import { globSync } from 'tinyglobby';

export function tokensOf(file, ...types) {
  const found = [];
  marked.walkTokens(marked.lexer(readFileSync(file, 'utf8')), (token) => {
    if (types.includes(token.type)) found.push(token);
  });
  return found;
}

const plainText = (token) => token.tokens?.map(plainText).join('') ?? token.text;
const anchors = new Map();

function anchorsOf(file) {
  if (anchors.has(file)) return anchors.get(file);
  const slugger = new Slugger();
  const headings = tokensOf(file, 'heading').map((heading) => slugger.slug(plainText(heading)));
  const named = tokensOf(file, 'html').map(({ text }) => / (?:id|name)="(.+?)"/.exec(text)?.[1]);
  return anchors.set(file, new Set([...headings, ...named])).get(file);
}

/** The relative links, in the pages under `root`, that lead to no file or no heading. */
export function brokenLinks(root, pages) {
  return globSync(pages, { cwd: root }).flatMap((page) =>
    tokensOf(join(root, page), 'link', 'image').flatMap(({ href }) => {
      if (URL.canParse(href)) return [];
      const [path, anchor] = href.split('#').map(decodeURIComponent);
      const target = path ? resolve(root, dirname(page), path) : resolve(root, page);
      const isThere =
        existsSync(target) && (!anchor || !target.endsWith('.md') || anchorsOf(target).has(anchor));
      return isThere ? [] : `${page}: ${href}`;
    }),
  );
}

export const PAGES = ['README.md', 'CONTRIBUTING.md', 'docs/**/*.md', 'docs/llms.txt'];
/** The pages that are written and not generated. */
export const MANUAL = ['README.md', 'CONTRIBUTING.md', 'docs/**/*.md', '!docs/spec'];
