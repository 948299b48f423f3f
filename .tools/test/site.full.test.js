// The site as it is committed, in real browsers, and a site made from a runtime that says awkward things.
import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import t from 'tap';
import { globSync } from 'tinyglobby';
import { sampleProject } from '../../conformance/reporting/parity/test/sample-project.js';
import { AWKWARD } from '../../conformance/reporting/test/sample-report.js';
import {
  accessibilityViolations,
  launchBrowser,
  launchFirefox,
  openFile,
} from '../../conformance/test/browser.js';
import { folderWith } from '../../conformance/test/support.js';

t.setTimeout(900_000);
const browser = await launchBrowser(t);
const PHONE = { viewport: { width: 375, height: 700 }, colorScheme: 'dark' };
const DESKTOP = { viewport: { width: 1280, height: 720 } };

await t.test('in the published copy, every link leads to a page and a place on it', async (t) => {
  const folder = folderWith();
  await execa`node --import tsx .tools/reports/publish.ts ${folder} https://example.com/blob/main`;
  const pages = globSync(['**/*.html', '!studio'], { cwd: folder, absolute: true });
  const texts = new Map(pages.map((page) => [page, readFileSync(page, 'utf8')]));
  const broken = [...texts].flatMap(([page, text]) =>
    [...text.matchAll(/<(?:a|link|script) [^>]*?(?:href|src)="([^":]+)"/g)].flatMap(([, href]) => {
      const [path, anchor] = href.split('#');
      const target = path ? join(dirname(page), path) : page;
      const isThere = anchor ? texts.get(target)?.includes(` id="${anchor}"`) : existsSync(target);
      return isThere ? [] : `${page}: ${href}`;
    }),
  );
  t.same(broken, []);
  t.match(texts.get(join(folder, 'manual/index.html')), 'https://example.com/blob/main/docs/spec/README.md');
  await t.resolves(execa`actionlint .github/workflows/pages.yml`, 'the workflow is valid');
});

await t.test('each kind of page is accessible, and fits its screen', async (t) => {
  const pages = [
    'index.html',
    'runtimes/ai-sdk.html',
    'findings/ran-after-cancel.html',
    'manual/implementers/manifest.html',
    'manual/search.html',
  ];
  for (const options of [DESKTOP, PHONE])
    for (const file of pages) {
      const { page, problems } = await openFile(browser, `reports/${file}`, options);
      const { width } = options.viewport;
      t.same([...problems, ...(await accessibilityViolations(page))], [], `${file} at ${width}`);
      t.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
      await page.close();
    }
});

await t.test('the first screen has a bug, and the keyboard leads to its evidence', async (t) => {
  const { page } = await openFile(browser, 'reports/matrix.html', DESKTOP);
  const bug = page.locator('td.bug a').first();
  t.ok((await bug.boundingBox()).y < DESKTOP.viewport.height);
  await page.evaluate(() => window.scrollTo(0, 500));
  const [bar, head] = [
    await page.locator('.top').boundingBox(),
    await page.locator('thead').first().boundingBox(),
  ];
  t.same([bar.y, head.y], [0, bar.height], "the runtimes' names stay in view");
  for (let presses = 0; presses < 500; presses++) {
    await page.keyboard.press('Tab');
    if (await bug.evaluate((link) => link === document.activeElement)) break;
  }
  await page.keyboard.press('Enter');
  const evidence = await page.locator('.finding:target').innerText();
  for (const words of [/What happened/, /conformance run .*--filter/, /Version/, /scripted/, /dispute/])
    t.match(evidence, words);
});

await t.test("a runtime's text stays text", async (t) => {
  const sample = await sampleProject(AWKWARD);
  for (const file of ['matrix.html', 'runtimes/theirs.html']) {
    const { page, problems } = await openFile(browser, join(sample.root, 'reports', file));
    t.match(await page.locator('main').textContent(), '<script>alert(1)</script>');
    t.equal(await page.locator('script, img').count(), 0);
    t.same(problems, []);
  }
  for (const file of ['matrix.md', 'parity.md'])
    t.notMatch(sample.read(`reports/${file}`), /^(ok 99|# End|::error)/m, `no line of ${file} is forged`);
});

await t.test('in Firefox, the matrix is styled and the search finds a page', async (t) => {
  const page = await (await launchFirefox(t)).newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(pathToFileURL('reports/index.html').href);
  t.equal(await page.$eval('.top', (bar) => getComputedStyle(bar).position), 'sticky');
  await page.type('input[name=q]', 'barrier');
  await Promise.all([page.waitForNavigation(), page.keyboard.press('Enter')]);
  await page.waitForSelector('#results a');
  const found = await page.$$eval('#results a', (links) => links.map((link) => link.getAttribute('href')));
  t.ok(found.includes('glossary.html#barrier'));
});
