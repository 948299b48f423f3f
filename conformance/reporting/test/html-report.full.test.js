import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import t from 'tap';
import { reporters } from '#dist/conformance/reporting/reporters/index.js';
import { plain } from '#dist/conformance/reporting/results/text.js';
import { accessibilityViolations, launchBrowser, launchFirefox, openFile } from '../../test/browser.js';
import { testRuntime } from '../../test/support.js';
import { AWKWARD, cutCall, orphanedCall, POLICY, reportOf, reportSaying, result } from './sample-report.js';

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

const sample = reportOf([
  cutCall('a/cut'),
  cutCall('a/cut-too'),
  orphanedCall('a/orphan'),
  result('a/differs', [POLICY]),
  result('a/crashes', 'errored', { reason: 'it exited' }),
]);

t.test('a finding shows its requirement, steps, requests and path through the chart', async (t) => {
  const cases = selectCases(loadSuite([folder]), { wire: ['openai-chat'] });
  const report = await runSuite(cases, { launch: await resolveRuntime() });
  const { page, problems } = await open(report, 'real.html', { viewport: { width: 390, height: 800 } });
  await page.getByText('A call that nothing forbids runs exactly once.').first().waitFor();
  t.match(await page.locator('.sequence').innerText(), /asks the model.*calls look.*runs look/s);
  t.match(await page.locator('.marked').innerText(), /runs look.*A tool ran when it should not/s);
  await page.locator('.request > summary').first().click();
  t.match(await page.locator('.request pre').first().textContent(), '"name": "look"');
  await page.locator('.chart > summary').click();
  const drawing = page.locator('.chart use').first();
  await drawing.waitFor();
  t.ok((await drawing.boundingBox()).height > 100);
  t.ok(await page.locator(`${await drawing.getAttribute('href')} [stroke="#bc4c00"]`).count());
  t.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'it fits a phone');
  t.same(problems, []);

  const many = Array.from({ length: 300 }, (_, index) => ({ ...report.results[0], id: `a/${index}` }));
  t.ok(
    (await reporters.html(reportOf(many, report.runtime))).match(/<svg id=/g).length < 10,
    'equal drawings are stored once',
  );
});

t.test('the chart marks the last legal state and the step that left it', async (t) => {
  const cases = selectCases(loadSuite(['fixtures/approval/denied-call-never-runs.yaml']), {
    wire: ['openai-chat'],
  });
  const report = await runSuite(cases, { launch: testRuntime('small-loop', 'lies-about-denials') });
  const { page } = await open(report, 'departure.html');
  t.match(await page.locator('.chart').textContent(), /last legal state is .*the runtime runs send_mail/s);
  t.match(await page.locator('defs').textContent(), /step \d+: it runs a tool/);
  t.ok(
    (await page.locator('defs [stroke="#cf222e"]').count()) >= 3,
    'the state, the arrow and the step are red',
  );
});

t.test('it works by keyboard, and axe finds nothing on a wide light screen or a dark phone', async (t) => {
  for (const [colorScheme, width] of [
    ['light', 1200],
    ['dark', 360],
  ]) {
    const { page } = await open(sample, 'sample.html', { colorScheme, viewport: { width, height: 800 } });
    await page.getByRole('navigation').getByRole('link').nth(1).focus();
    await page.keyboard.press('Enter');
    await page.locator('#orphaned-call-in-history:target').waitFor();
    await page.evaluate(() => {
      for (const fold of document.querySelectorAll('details')) fold.open = true;
    });
    t.same(await accessibilityViolations(page), [], colorScheme);
    t.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  }
});

t.test('a link opens at a case that is folded away, in Chromium and in Firefox', async (t) => {
  const { page } = await open(sample, 'linked.html');
  const address = `${page.url()}#a/cut-too/openai-chat`;
  const isShown = () =>
    document.querySelector(':target')?.checkVisibility() &&
    !document.querySelector('details:not([open]) :target');
  for (const tab of [await browser.newPage(), await (await launchFirefox(t)).newPage()]) {
    await tab.goto(address);
    await tab.waitForFunction(isShown);
    t.match(await tab.evaluate(() => document.querySelector(':target .marked').textContent), 'runs write');
  }
});

t.test("a runtime's text stays text", async (t) => {
  const { page, problems } = await open(reportSaying(AWKWARD), 'awkward.html');
  t.equal(await page.locator('script, img').count(), 0);
  t.equal(await page.locator('#core .request pre').textContent(), plain(AWKWARD));
  t.match(await page.title(), '</title><script>');
  t.same(await page.locator('#policy .case > summary code').allTextContents(), ['a/differs', 'a/known']);
  t.same(problems, []);
});
