// The page's fixed text. Its scripts are in ../page, and run in the browser as they are built.

export const PAGE = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Harness Packs</title>
<link rel="stylesheet" href="page/style.css">
<script type="module" src="page/main.js"></script>
<header><h1>Harness Packs</h1></header>
<main><noscript>This page needs JavaScript.</noscript></main>
</html>
`;

export const STYLE = `
:root {
  color-scheme: light dark;
  --page: light-dark(#f5f6f8, #14161a);
  --card: light-dark(#fff, #1d2026);
  --line: light-dark(#d9dde3, #363b45);
  --quiet: light-dark(#59616e, #a0a8b5);
  --accent: light-dark(#1f56c4, #8ab0ff);
  --ok: light-dark(#17692f, #6fd58a);
  --warn: light-dark(#8a5200, #f0b95e);
  --bad: light-dark(#b3261e, #ff9a91);
}
* { box-sizing: border-box; }
body { max-width: 64rem; margin: 0 auto; padding: 0 1rem 3rem; background: var(--page); font: 15px/1.45 system-ui, sans-serif; overflow-wrap: anywhere; }
[hidden] { display: none !important; }
header, nav, .head, .buttons, .filters { display: flex; flex-wrap: wrap; align-items: center; gap: .5rem 1rem; }
header { padding: 1rem 0; }
nav, .head time, .head p { flex: 1 0 auto; }
nav a { padding: .3rem 0; color: var(--quiet); text-decoration: none; border-bottom: 2px solid transparent; }
nav a[aria-current] { color: var(--accent); border-color: currentColor; }
h1, h2 { margin: 0; font-size: 1.15rem; }
p { margin: .25rem 0; }
section, dialog { padding: 1rem; border: 1px solid var(--line); border-radius: 8px; background: var(--card); }
section { margin-bottom: .75rem; }
dialog { width: 38rem; }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .1rem 1rem; }
dt { color: var(--quiet); }
dd { margin: 0; }
.toolbar, .filters { margin-bottom: .75rem; }
.filters { align-items: end; }
.event { content-visibility: auto; contain-intrinsic-size: auto 8rem; }
.acknowledged { border-style: dashed; background: none; color: var(--quiet); }
dialog::backdrop { background: #0008; }
.buttons { justify-content: end; margin-top: .75rem; }
details, .trigger { margin-top: .5rem; padding-top: .5rem; border-top: 1px solid var(--line); }
summary { cursor: pointer; }
summary > *, .trigger > * { margin-right: .5rem; }
details form, .trigger { padding-left: 1rem; }
.field { max-width: 32rem; margin: .6rem 0; }
label { display: grid; grid-template-columns: minmax(0, 1fr); gap: .15rem; }
label:has([type=checkbox]) { display: flex; align-items: center; gap: .5rem; }
input, select, textarea, button { padding: .35rem .6rem; border: 1px solid var(--quiet); border-radius: 5px; background: var(--card); color: inherit; font: inherit; }
textarea { field-sizing: content; resize: vertical; }
button { cursor: pointer; }
form button { margin: .4rem 0; }
button.primary { border-color: var(--accent); background: var(--accent); color: var(--card); }
button[aria-disabled=true] { opacity: .45; cursor: default; }
[aria-invalid=true] { border-color: var(--bad); }
pre, code { font: 13px/1.45 ui-monospace, monospace; }
pre { margin: .5rem 0 0; padding: .6rem; border-radius: 5px; background: var(--page); white-space: pre-wrap; }
main pre { max-height: 26rem; overflow: auto; }
.note, small, time { color: var(--quiet); font-size: .9rem; }
.badge { padding: 0 .45rem; border: 1px solid; border-radius: 1rem; color: var(--quiet); font-size: .78rem; font-weight: 400; white-space: nowrap; vertical-align: middle; }
.ok { color: var(--ok); }
.write, .pending { color: var(--warn); }
.bad, .error { color: var(--bad); }
.error { margin: .5rem 0; padding-left: .6rem; border-left: 3px solid; white-space: pre-wrap; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .35rem .75rem .35rem 0; text-align: left; vertical-align: top; overflow-wrap: break-word; }
td { border-top: 1px solid var(--line); }
td code { overflow-wrap: anywhere; }
td time { white-space: nowrap; }
@media (max-width: 52rem) {
  thead, td:empty { display: none; }
  table, tbody, tr { display: block; }
  tr + tr { margin-top: .5rem; padding-top: .5rem; border-top: 1px solid var(--line); }
  td { display: grid; grid-template-columns: 5rem minmax(0, 1fr); justify-items: start; padding: .1rem 0; border: 0; overflow-wrap: anywhere; }
  td::before { content: attr(data-label); color: var(--quiet); }
}
`;
