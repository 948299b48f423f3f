// The real commands, and the page in real Chromium. SCREENSHOTS names a folder to keep pictures in.
import { join } from 'node:path';
import t from 'tap';
import { launchBrowser } from '../../../../conformance/test/browser.js';
import { call, place, resultsOf, script } from '../../../test/harness.js';
import { gold, hcp } from '../../test/support.js';
import { AS_USED, COMMENT, caller, issuesPack, mcpClient, overStdio, served } from './support.js';

const browser = await launchBrowser(t);

async function open(address, options) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 800 }, ...options });
  const problems = [];
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => problems.push(error.message));
  page.on(
    'console',
    (message) => /Security Policy|Trusted/.test(message.text()) && problems.push(message.text()),
  );
  const response = await page.goto(address);
  const picture = (name) =>
    process.env.SCREENSHOTS &&
    page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), fullPage: true });
  return { page, problems, picture, headers: response.headers() };
}

async function filledComment(page, input) {
  await page.locator('summary', { has: page.getByText('comment', { exact: true }) }).click();
  const form = page.getByRole('form', { name: 'github-issues comment', exact: true });
  for (const [name, value] of Object.entries(input)) await form.getByLabel(name).fill(String(value));
  return form;
}

t.test('[hcp.invokers] one command gives every invoker the same result and audit record', async (t) => {
  const { store, id, posts, executions } = await issuesPack(t);
  await store.install(gold('control'));
  const tool = `${id}_comment`;
  const { url, token, stop } = await served(t, store.home);
  t.match(url, /^http:\/\/127\.0\.0\.1:/);
  const outputs = {};

  const typed = await hcp(store.home, [
    'exec',
    id,
    'comment',
    '--input',
    JSON.stringify(COMMENT),
    '--yes',
    '--json',
  ]);
  outputs.terminal = JSON.parse(typed.stdout).output;

  const { flags, requests } = script(call(tool, COMMENT));
  await place().harness(['run', 'Go', '--pack', id, '--yes', ...flags], { env: { HCP_HOME: store.home } });
  outputs.harness = JSON.parse(resultsOf(requests[1])[0]);

  const client = await mcpClient(t, overStdio(store.home), () => ({
    action: 'accept',
    content: { confirm: true },
  }));
  outputs.mcp = (await client.callTool({ name: tool, arguments: COMMENT })).structuredContent.output;

  const api = caller(url, token);
  const { confirmation } = await api(`packs/${id}/commands/comment`, { input: COMMENT });
  outputs.api = (await api(`confirmations/${confirmation}`, { confirm: true })).output;

  const { page, problems, picture } = await open(`${url}/#token=${token}`);
  const form = await filledComment(page, COMMENT);
  t.notMatch(page.url(), token);
  await form.getByRole('button', { name: 'Run' }).click();
  t.same(JSON.parse(await page.locator('dialog pre').textContent()), AS_USED);
  t.equal(posts().length, 4, 'nothing runs while the question is open');
  await picture('confirm');
  await page.getByRole('button', { name: 'Confirm' }).click();
  outputs.page = JSON.parse(await form.locator('pre').textContent());
  await picture('packs');

  for (const [name, output] of Object.entries(outputs))
    t.strictSame(output, { id: 1, body: COMMENT.body, tone: 'plain' }, name);
  const records = await executions();
  t.same(
    records.map(({ invoker }) => invoker),
    ['terminal', 'agent', 'agent', 'api', 'ui'],
  );
  const [first, ...others] = records.map(({ at, invoker, ...rest }) => rest);
  t.has(first, { outcome: 'ok', confirmed: true, input: AS_USED });
  for (const other of others) t.strictSame(other, first);

  await form.getByRole('button', { name: 'Run' }).click();
  await page.getByRole('dialog').press('Escape');
  t.match(await form.getByRole('alert').textContent(), 'not confirmed');
  t.equal(posts().length, 5);
  await page.getByRole('link', { name: 'Audit log' }).click();
  // The table is there before its rows are.
  await page.locator('tbody', { hasText: /not-confirmed.*ui, confirmed/ }).waitFor();
  await picture('audit');
  t.same(problems, []);
  t.same(await stop(), [0, null]);
});

t.test('[hcp.confirm] with no terminal, harness run has nobody to confirm', async (t) => {
  const { store, id, posts } = await issuesPack(t);
  const { flags, requests } = script(call(`${id}_comment`, COMMENT));
  const argv = ['run', 'Go', '--pack', id, '--approve-up-to', 'high', ...flags];
  await place().harness(argv, { env: { HCP_HOME: store.home } });
  t.match(resultsOf(requests[1]), [/^no-confirmer/]);
  t.same(posts(), []);
});

t.test("[hcp.invokers] a pack's text, output and events stay text on the page", async (t) => {
  const markup = '<img src=x onerror=alert(1)><script>alert(2)</script>';
  const { store, id } = await issuesPack(t, (surface) => {
    const { comment } = surface.commands;
    for (const part of [surface, comment, comment.input.properties.body, surface.triggers.assigned])
      part.description = markup;
    comment.input.properties.tone.enum.push(markup);
  });
  await store.bind(id, 'token', '<i>-secret-0123');
  await store.poll({ pack: id, trigger: 'assigned' });
  const token = (await hcp(store.home, ['token'])).stdout.trim();
  const server = await served(t, store.home);
  t.equal(server.token, undefined, 'starting does not replace a token');
  const narrow = { viewport: { width: 400, height: 700 }, colorScheme: 'dark' };
  const { page, problems, picture, headers } = await open(server.url, narrow);
  t.match(headers['content-security-policy'], /default-src 'none'; script-src 'self';/);
  async function staysText(selector, text) {
    await page.locator(selector).getByText(text).first().waitFor();
    t.equal(await page.locator('body :is(img, script, i)').count(), 0, selector);
  }

  await page.getByLabel('Token').fill('wrong');
  await page.getByRole('button', { name: 'Sign in' }).click();
  await page.getByRole('alert').getByText('token is missing or unknown').waitFor();
  await page.getByLabel('Token').fill(token);
  await page.getByRole('button', { name: 'Sign in' }).click();
  const form = await filledComment(page, { ...COMMENT, body: `${markup}\u202e` });
  await form.getByRole('button', { name: 'Run' }).click();
  await staysText('dialog', `${markup}\\u202e`);
  await page.getByRole('button', { name: 'Confirm' }).click();
  await staysText('form pre', markup);
  await picture('narrow');
  await page.getByRole('link', { name: 'Audit log' }).click();
  await staysText('table', markup);
  await page.getByRole('link', { name: 'Inbox' }).click();
  await staysText('main pre', '<i>');
  await picture('inbox');
  await page.getByRole('button', { name: 'Acknowledge' }).click();
  await page.getByText('The inbox is empty.').waitFor();
  t.same(await store.inbox(), []);
  t.same(problems, []);
});
