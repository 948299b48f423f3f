// Needs Chromium.
import { get } from 'node:http';
import { join } from 'node:path';
import { execaNode } from 'execa';
import t from 'tap';
import { accessibilityViolations, launchBrowser, openFile } from '../../../test/browser.js';
import { REQUEST_CHART, scratchClone } from './scratch-clone.js';

t.setTimeout(900_000);
const TRANSIENT = 'request.sending:model.failed[failureIsTransient]';
const PUBLISH =
  "import('./dist/conformance/authoring/interactive/studio/publish.js').then(({ publishStudio }) => publishStudio('reports/studio', String))";
const browser = await launchBrowser(t);
const { root, edit, write, start } = scratchClone(t);

const button = (page, name) => page.getByRole('button', { name, exact: typeof name === 'string' });
const sees = async (t, page, text) => {
  await page.getByText(text).first().waitFor();
  t.pass(`it shows ${text}`);
};

/** Moves to a control with the Tab key alone, and presses Enter. */
async function press(page, control) {
  await control.waitFor();
  for (let tabs = 0; !(await control.evaluate((element) => element === document.activeElement)); tabs++) {
    if (tabs > 400) throw new Error(`the keyboard does not reach ${control}`);
    await page.keyboard.press('Tab');
  }
  await page.keyboard.press('Enter');
}

async function served(studio) {
  const [url] = /http:\S+\d/.exec(await studio.until(/http:\S+\d\n/));
  const page = await browser.newPage();
  page.setDefaultTimeout(180_000);
  await page.goto(url);
  return { page, url };
}

write('publish.mjs', PUBLISH);
await execaNode('publish.mjs', { cwd: root, nodeOptions: [] });
async function published(options) {
  const opened = await openFile(browser, join(root, 'reports/studio/index.html'), options);
  opened.page.setDefaultTimeout(120_000);
  return opened;
}

await t.test('from a file and by keyboard alone, a chart takes events and steps back', async (t) => {
  const { page, problems } = await published();
  await press(page, button(page, 'request'));
  await sees(t, page, 'request is in sending');
  await press(page, button(page, 'Skip to the events'));
  await press(page, button(page, 'Send model.failed'));
  await sees(t, page, 'retriesSpent is true');
  await sees(t, page, 'retries = 0, max_retries = 0');
  await sees(t, page, 'request is in failed');
  await page.keyboard.press('ArrowLeft');
  await sees(t, page, 'request is in sending');
  await sees(t, page.getByRole('list', { name: 'Effects' }), 'request-model');

  await press(page, page.getByRole('link', { name: TRANSIENT }).first());
  await sees(t, page, 'RETRY-1 MUST');
  await sees(t, page, /request\.ts:\d+/);
  await press(page, button(page, 'retry/rate-limit'));
  await sees(t, page, 'This step: model.failed');
  await sees(t, page, 'failureIsTransient is true');
  await sees(t, page.getByRole('list', { name: 'Timeline' }), 'answers HTTP 429');
  t.strictSame(problems, []);
});

await t.test('fields can be changed, and a wrong one is named', async (t) => {
  const { page } = await published();
  await page
    .locator('form', { has: button(page, 'Start loop') })
    .getByText('Change its fields')
    .click();
  await page.getByLabel('max_turns').fill('two');
  await button(page, 'Start loop').click();
  await sees(t, page, 'max_turns must be of the type integer or null');
  await page.getByLabel('max_turns').fill('0');
  await button(page, 'Start loop').click();
  await sees(t, page, 'ceilingIsZero is true');
});

await t.test('it lists the transitions that no fixture covers', async (t) => {
  const { page } = await published();
  await button(page, /^Uncovered \(\d/).click();
  await button(page, 'request.sending:model.failed[retriesSpent]').click();
  await sees(t, page, 'No fixture covers this transition.');
  t.equal(await button(page, TRANSIENT).count(), 0);
});

await t.test('axe finds nothing, in the light or in the dark on a phone', async (t) => {
  for (const options of [{}, { colorScheme: 'dark', viewport: { width: 360, height: 740 } }]) {
    const { page } = await published(options);
    await button(page, 'Open').click();
    await page.getByLabel('Find a fixture').fill('RATE');
    await sees(t, page, '1 found');
    t.strictSame(await accessibilityViolations(page), []);
    await button(page, /^retry\/rate-limit/).click();
    await button(page, '3. model.failed').click();
    await page.getByRole('list', { name: 'Transitions' }).getByText(TRANSIENT).click();
    await sees(t, page, 'Fixtures that take it');
    t.strictSame(await accessibilityViolations(page), []);
    t.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), 'it fits the width');
  }
});

await t.test('a saved chart reloads the page, and a broken save is an error above it', async (t) => {
  const studio = start('studio');
  const { page, url } = await served(studio);
  await button(page, 'request').click();
  await button(page, 'Send model.failed').click();
  await sees(t, page, 'request is in failed');

  edit(REQUEST_CHART, 'max_retries: 0,', 'max_retries: 0 0,');
  await sees(t, page.getByRole('alert'), /request\.ts:\d+: Expected/);
  await page.reload();
  await sees(t, page.getByRole('alert'), /request\.ts:\d+: Expected/);
  await sees(t, page, 'request is in failed');

  edit(REQUEST_CHART, 'max_retries: 0 0,', 'max_retries: 1,');
  await sees(t, page, 'retriesSpent is false');
  t.equal(await page.getByRole('alert').count(), 0);

  const rebound = await new Promise((answered) => get(url, { headers: { host: 'other.example' } }, answered));
  t.equal(rebound.resume().statusCode, 403);
  studio.command.kill('SIGINT');
  t.equal((await studio.command).exitCode, 0);
  await sees(t, page, 'The server has stopped');
});

await t.test('an installed package plays a fixture, a report and a counterexample', async (t) => {
  const installed = scratchClone(t, { installed: true });
  const title = '<img src=x> is text';
  installed.write(
    'mine.yaml',
    `id: mine/wrong\ntitle: ${title}\ncapability: core\nrequirements: [LOOP-1]\nmodel: [{ say: Hello. }]\nthen: { stop: failed }\n`,
  );
  await installed.start(
    'run',
    'mine.yaml',
    '--wire',
    'openai-chat',
    '--timeout',
    '120s',
    '--json',
    '--out',
    'run.json',
  ).command;
  installed.edit('dist/spec/loop/charts/loop.js', 'entry: "finish"', 'entry: ["finish", "finish"]');
  installed.write(
    'check.json',
    (await installed.start('check', '--walk', 'loop/retries', '--json').command).stdout,
  );

  const { page } = await served(installed.start('studio', 'mine.yaml'));
  await sees(t, page, title);
  await sees(t, page, 'says "Hello."');
  for (const [file, heading] of [
    ['run.json', 'run.json: mine/wrong (openai-chat)'],
    ['check.json', 'check.json: counterexample 1'],
  ]) {
    await button(page, 'Open').click();
    await page.getByLabel('A JSON report').setInputFiles(join(installed.root, file));
    await sees(t, page, heading);
    await button(page, 'Last').click();
    await sees(t, page, /This step: (?!loop begins)/);
  }
  await button(page, 'Open').click();
  await page.getByLabel('A JSON report').setInputFiles(join(installed.root, 'package.json'));
  await sees(t, page, 'package.json: it is not a report');
  t.match(await installed.start('studio', 'package.json').command, {
    exitCode: 2,
    stderr: /it is not a report/,
  });
});
