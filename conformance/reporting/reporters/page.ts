// The shell of a self-contained page. `html` escapes every value that is not itself markup.
import { raw, html as template } from 'hono/html';
import type { HtmlEscapedString } from 'hono/utils/html';
import { plain } from '../results/text.js';

export type Markup = HtmlEscapedString;
type Content = Markup | string | number | false | undefined | readonly Content[];

const cleaned = (value: Content): unknown =>
  Array.isArray(value) ? value.map(cleaned) : typeof value === 'string' ? plain(value) : value;

export const html = (strings: TemplateStringsArray, ...values: readonly Content[]): Markup =>
  template(strings, ...values.map(cleaned)) as Markup;

/** Only for markup that this package made. */
export const trusted = (markup: string): Markup => raw(markup);

/** One of the suite's sentences, with what it has in backticks as code. */
export const withCodeSpans = (text: string): Markup =>
  html`${text.split(/`([^`]+)`/).map((part, index) => (index % 2 === 1 ? html`<code>${part}</code>` : part))}`;

export const BASE_STYLE = `
:root { color-scheme: light dark; --ink: #1f2328; --faint: #59636e; --paper: #fff; --well: #f6f8fa; --line: #d1d9e0;
  --passed: #1a7f37; --core: #cf222e; --policy: #9a6700; --errored: #8250df; --link: #0969da }
@media (prefers-color-scheme: dark) { :root { --ink: #e6edf3; --faint: #9198a1; --paper: #0d1117; --well: #161b22;
  --line: #3d444d; --passed: #3fb950; --core: #ff7b72; --policy: #d29922; --errored: #bc8cff; --link: #58a6ff } }
* { box-sizing: border-box }
body { margin: 0 auto; padding: 1.5rem 1rem 4rem; max-width: 72rem; font: 15px/1.5 system-ui, sans-serif;
  color: var(--ink); background: var(--paper); overflow-wrap: anywhere }
h1 { margin: 0; font-size: 1.7rem } h2 { margin: 2rem 0 .6rem; font-size: 1.2rem } h3 { margin: 1.2rem 0 .4rem; font-size: 1rem }
p { margin: .4rem 0 } a { color: var(--link) } summary { cursor: pointer }
code, pre { font: 13px/1.45 ui-monospace, monospace }
pre { margin: .4rem 0; padding: .6rem; max-height: 26rem; overflow: auto; white-space: pre-wrap; background: var(--well); border-radius: 6px }
table { border-collapse: collapse; width: 100% }
th, td { padding: .25rem .6rem; text-align: left; vertical-align: top; border-bottom: 1px solid var(--line) }
th, .tight { white-space: nowrap } .tight { width: 1% } .scrolls { overflow-x: auto }
.faint, .skipped { color: var(--faint) } .passed { color: var(--passed) } .core { color: var(--core) }
.policy { color: var(--policy) } .errored { color: var(--errored) }
.tag { padding: 0 .5em; font-size: 12px; white-space: nowrap; border: 1px solid; border-radius: 1em }
`;

/** The files beside a page of the site. Its stylesheet includes `BASE_STYLE`. */
export interface Assets {
  readonly stylesheet: string;
  readonly scripts: readonly string[];
}

/** Takes a page's own style, or its assets. Its policy allows no other script or request, whatever might slip into it. */
export function page(title: string, body: Markup, style: string | Assets = ''): string {
  const [policy, head] =
    typeof style === 'string'
      ? ["style-src 'unsafe-inline'", html`<style>${trusted(BASE_STYLE + style)}</style>`]
      : [
          `style-src 'self' file:${style.scripts.length > 0 ? "; script-src 'self' file:" : ''}`,
          html`<link rel="stylesheet" href="${style.stylesheet}">${style.scripts.map((src) => html`<script defer src="${src}"></script>`)}`,
        ];
  return String(html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; ${trusted(policy)}; img-src data:">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
${head}
</head>
<body>
${body}
</body>
</html>
`);
}
