// What every page of the site has around its content. A path is always from the site's root, which is reports/.
import { posix } from 'node:path';
import { html, type Markup, page } from '../reporters/page.js';

export interface Site {
  /** The studio is built by a command of its own. */
  readonly hasStudio: boolean;
}

export interface SitePage {
  readonly path: string;
  readonly title: string;
  readonly body: Markup;
  readonly scripts?: readonly string[];
}

export const STUDIO = 'studio/index.html';
export const STYLESHEET = 'site.css';
export const DISPUTE = 'manual/contributing.html#disputing-a-finding';
export const runtimePath = (name: string): string => `runtimes/${name}.html`;
export const findingPath = (code: string): string => `findings/${code}.html`;

/** Links are relative, so that the site works from a file and under any address. */
export const hrefFrom = (path: string, target: string): string =>
  posix.relative(`/reports/${posix.dirname(path)}`, `/reports/${target}`);

export function render({ path, title, body, scripts = [] }: SitePage, { hasStudio }: Site): string {
  const to = (target: string): string => hrefFrom(path, target);
  const link = (text: string, target: string): Markup =>
    html`<a href="${to(target)}"${target === path && html` aria-current="page"`}>${text}</a>`;
  const framed = html`<header class="top"><a class="skip" href="#content">Skip to the content</a>
<nav aria-label="Site"><b>${link('Harness Spec', 'index.html')}</b>${link('Matrix', 'matrix.html')}${link('Manual', 'manual/index.html')}${hasStudio && link('Studio', STUDIO)}</nav>
<form role="search" action="${to('manual/search.html')}"><input type="search" name="q" aria-label="Search the manual" placeholder="Search"></form></header>
<main id="content">
${body}
</main>`;
  return page(`${title} · Harness Spec`, framed, { stylesheet: to(STYLESHEET), scripts: scripts.map(to) });
}
