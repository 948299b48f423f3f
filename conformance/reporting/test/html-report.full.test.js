import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { reporters } from '#dist/conformance/reporting/reporters/index.js';
import { plain } from '#dist/conformance/reporting/results/text.js';
import { launchBrowser, openFile } from '../../test/browser.js';
import { AWKWARD, reportOf, reportSaying } from './sample-report.js';

const browser = await launchBrowser(t);
const folder = t.testdir({
  'wrong.yaml': `id: a/wrong
title: It expects what does not happen
capability: core
requirements: [LOOP-2]
given: { tools: { look: {} } }
model: [{ call: { look: {} } }, { say: Done }]
then: { ran: [] }
`,
});

async function open(report, name, pageOptions) {
  writeFileSync(join(folder, name), await reporters.html(report));
  return openFile(browser, join(folder, name), pageOptions);
}

t.test('a failure opens to its requirement, timeline, requests and path through the chart', async (t) => {
  const report = await runSuite(selectCases(loadSuite([folder])), { launch: await resolveRuntime() });
  const { page, problems } = await open(report, 'real.html', { viewport: { width: 390, height: 800 } });
  const statement = page.getByText('A call that nothing forbids runs exactly once.').first();
  t.notOk(await statement.isVisible());
  await page.locator('#core .case > summary').click();
  t.ok(await statement.isVisible());
  t.match(await page.locator('.timeline').first().innerText(), /asks the model.*calls look.*runs look/s);
  await page.locator('.request > summary').first().click();
  t.match(await page.locator('.request pre').first().innerText(), '"name": "look"');
  const drawing = page.locator('.chart use').first();
  t.ok((await drawing.boundingBox()).height > 100);
  t.ok(await page.locator(`${await drawing.getAttribute('href')} [stroke="#bc4c00"]`).count());
  t.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'it fits a phone');
  t.same(problems, []);

  const many = Array.from({ length: 300 }, (_, index) => ({ ...report.results[0], id: `a/${index}` }));
  t.ok((await reporters.html(reportOf(many))).length < 3_000_000, 'equal drawings are stored once');
});

t.test("a runtime's text stays text", async (t) => {
  const { page, problems } = await open(reportSaying(AWKWARD), 'awkward.html');
  t.equal(await page.locator('script, img').count(), 0);
  t.equal(await page.locator('#core .request pre').textContent(), plain(AWKWARD));
  t.match(await page.title(), '</title><script>');
  t.same(await page.locator('#policy .case > summary b').allTextContents(), ['a/differs', 'a/known']);
  t.same(problems, []);
});
