// The part of the site that is made from the saved reports. `npm run reports` adds the manual.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packageRoot } from '../../../schemas/support/package-info.js';
import { BASE_STYLE } from '../reporters/page.js';
import { findingPage } from './finding-page.js';
import type { Matrix } from './harms.js';
import { render, type Site, STYLESHEET } from './layout.js';
import { frontPage, matrixPage } from './matrix-page.js';
import { runtimePage } from './runtime-page.js';

/** By path from the site's root. */
export function sitePages(
  matrix: Matrix,
  notJudged: ReadonlyMap<string, string>,
  site: Site,
): Map<string, string> {
  const pages = [
    frontPage(matrix, notJudged),
    matrixPage(matrix, notJudged),
    ...matrix.runtimes.map((runtime) => runtimePage(runtime, matrix)),
    ...matrix.harms.map(findingPage),
  ];
  const style = readFileSync(join(packageRoot, 'conformance/reporting/site', STYLESHEET), 'utf8');
  return new Map([
    [STYLESHEET, BASE_STYLE + style],
    ...pages.map((page) => [page.path, render(page, site)] as const),
  ]);
}
