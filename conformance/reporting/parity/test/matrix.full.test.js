import { join } from 'node:path';
import t from 'tap';
import { launchBrowser, openFile } from '../../../test/browser.js';
import { AWKWARD } from '../../test/sample-report.js';
import { sampleProject } from './sample-project.js';

const sample = await sampleProject(AWKWARD);
const browser = await launchBrowser(t);
const rowsOf = (page, name) =>
  page
    .getByRole('table', { name })
    .locator('tbody tr')
    .evaluateAll((rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent)));

await t.test("the matrix keeps core apart from policy, and a runtime's text stays text", async (t) => {
  const { page, problems } = await openFile(browser, join(sample.root, 'reports/matrix.html'));
  const [, [name, version, ...figures]] = await rowsOf(page, 'Runtimes side by side');
  t.same([name, ...figures], ['theirs', 'C', '2', '1', '1', '0', '1']);
  t.match(version, '<script>alert(1)</script>');
  t.same(await rowsOf(page, 'core failures'), [['core/two', '✓', '✗ C (unstable)', 'LOOP-2']]);
  t.same(await rowsOf(page, 'policy differences'), [['approval/one', '✓', '✗ C', 'APPROVAL-1']]);
  const colourOf = (cell) =>
    page
      .locator(cell)
      .first()
      .evaluate((node) => getComputedStyle(node).color);
  t.not(await colourOf('td.core'), await colourOf('td.policy'));
  t.equal(await page.locator('script, img').count(), 0);
  t.same(problems, []);
  for (const file of ['matrix.md', 'parity.md'])
    t.notMatch(sample.read(`reports/${file}`), /^(ok 99|# End|::error)/m, `no line of ${file} is forged`);
});

await t.test('the published matrix fits a phone, and needs nothing else', async (t) => {
  const { page, problems } = await openFile(browser, 'reports/matrix.html', {
    viewport: { width: 375, height: 700 },
  });
  t.ok((await rowsOf(page, 'Runtimes side by side')).length > 1);
  t.equal(await page.evaluate(() => document.documentElement.scrollWidth), 375);
  t.same(problems, []);
});
