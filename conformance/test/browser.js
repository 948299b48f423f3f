// Real browsers for the full tests.
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import axe from 'axe-core';
import { chromium } from 'playwright-core';

const FLAGS = [
  '--disable-gpu',
  '--disable-quic',
  '--no-first-run',
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
];

/** The first of the programs that is on PATH, or the one that the variable names. */
function findBrowser(variable, ...programs) {
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    programs.map((name) => join(folder, name)),
  );
  const file = process.env[variable] ?? onPath.find((candidate) => existsSync(candidate));
  if (!file) throw new Error(`These tests need ${programs[0]} on PATH, or its path in ${variable}.`);
  return file;
}

/** Starts Chromium, and closes it when the test ends. */
export async function launchBrowser(t) {
  const browser = await chromium.launch({ executablePath: findBrowser('CHROMIUM', 'chromium'), args: FLAGS });
  t.teardown(() => browser.close());
  return browser;
}

/** Starts Firefox, and gives Puppeteer's browser: Playwright drives only a build of its own. */
export async function launchFirefox(t) {
  const { launch } = await import('puppeteer-core');
  const executablePath = findBrowser('FIREFOX', 'firefox', 'firefox-esr');
  const browser = await launch({ browser: 'firefox', executablePath, timeout: 120_000 });
  t.teardown(() => browser.close());
  return browser;
}

/** What axe finds on the page as it is now. */
export async function accessibilityViolations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(', ')}`);
}

/** `problems` gathers what a self-contained page never causes: errors, dialogs and requests beyond files. */
export async function openFile(browser, file, pageOptions = {}) {
  const page = await browser.newPage(pageOptions);
  const problems = [];
  page.on('pageerror', (error) => problems.push(`error: ${error.message}`));
  page.on('console', (message) => message.type() === 'error' && problems.push(`console: ${message.text()}`));
  page.on('dialog', (dialog) => {
    problems.push(`dialog: ${dialog.message()}`);
    return dialog.dismiss();
  });
  await page.route(/^(?!file:|data:)/, (route) => {
    problems.push(`request: ${route.request().url()}`);
    return route.abort();
  });
  await page.goto(pathToFileURL(file).href);
  return { page, problems };
}
