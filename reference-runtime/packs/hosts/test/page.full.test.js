// The page of `hcp serve`, used with slips and impatience. SCREENSHOTS names a folder to keep pictures in.
import { appendFileSync } from 'node:fs';
import { join } from 'node:path';
import t from 'tap';
import {
  accessibilityViolations,
  launchBrowser,
  launchFirefox,
} from '../../../../conformance/test/browser.js';
import { api, edited, hcp, storeWith } from '../../test/support.js';
import { served } from './support.js';

t.setTimeout(900_000);
const chromium = await launchBrowser(t);
const PHONE = { viewport: { width: 380, height: 700 }, colorScheme: 'dark' };
const PLACE = { owner: 'ada', repo: 'engine', number: '7' };

/** A served pack whose `comment` asks first only if `confirm` is set. */
async function servedTracker(t, confirm, destructive) {
  const source = { issues: [], answer: undefined };
  const service = await api(
    t,
    ({ method }) => source.answer?.() ?? (method === 'POST' ? { id: 1 } : source.issues),
  );
  const folder = edited(t, 'linked-channel', (surface, policy) => {
    surface.adapter.base_url = service.url;
    const { comment } = surface.commands;
    comment.input.properties.weight = { type: 'integer', default: 3, minimum: 1 };
    comment.input.properties.tag = { type: 'string', default: 'triage' };
    Object.assign(comment.body, { weight: '{weight}', tag: '{tag}' });
    Object.assign(policy.commands.comment, { confirm, destructive });
  });
  const { store, id } = await storeWith(t, folder, ['read', 'write', 'sense']);
  await store.bind(id, 'token', 'own-secret-0123');
  const server = await served(t, store.home);
  const posts = () => service.requests.filter(({ method }) => method === 'POST');
  return {
    store,
    id,
    source,
    posts,
    host: new URL(service.url).host,
    address: `${server.url}/#token=${server.token}`,
  };
}

/** The same, with its page open in Chromium. */
async function tracker(t, { confirm = false, destructive, ...options } = {}) {
  const pack = await servedTracker(t, confirm, destructive);
  const { store, id, source } = pack;
  const page = await chromium.newPage({ viewport: { width: 1100, height: 800 }, ...options });
  t.teardown(() => page.close());
  page.setDefaultTimeout(120_000);
  page.on('pageerror', (error) => t.fail(error.message));
  await page.goto(pack.address);
  const form = page.getByRole('form', { name: `${id} comment`, exact: true });
  return {
    ...pack,
    page,
    form,
    run: form.getByRole('button', { name: 'Run' }),
    visit: (name) => page.getByRole('link', { name }).click(),
    async fill(input) {
      await page.locator('summary', { has: page.getByText('comment', { exact: true }) }).click();
      for (const [name, value] of Object.entries({ ...PLACE, ...input }))
        await form.getByLabel(name).fill(value);
    },
    async arrive(...ids) {
      source.issues = ids.map((id) => ({ id }));
      await store.poll({ pack: id, trigger: 'assigned' });
    },
    async look(name) {
      if (process.env.SCREENSHOTS)
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
      t.same(await accessibilityViolations(page), [], `${name} is accessible`);
    },
  };
}

/** Waits until the call has ended and the form takes another. */
const untilIdle = (form) => form.locator('button[aria-disabled=false]').waitFor();

t.test('a write runs once for a double click, and Enter submits a line without a line break', async (t) => {
  const { page, form, run, fill, posts } = await tracker(t);
  await fill({ body: 'Once.' });
  await run.dblclick({ delay: 100 });
  await form.getByText('Done.').waitFor();
  await untilIdle(form);
  t.equal(posts().length, 1, 'a double click');
  await form.getByLabel('body').fill('Twice.');
  await page.keyboard.press('Enter');
  await untilIdle(form);
  t.match(
    posts().map(({ body }) => JSON.parse(body)),
    [{ body: /^Once\.$/ }, { body: /^Twice\.$/ }],
    'Enter submits',
  );
});

t.test('a destructive command says so, and its number keeps every digit', async (t) => {
  const { page, form, run, fill, posts } = await tracker(t, { destructive: true });
  await fill({ number: '1234567890123456789', body: 'Gone.' });
  t.equal(await page.locator('summary .badge', { hasText: 'destructive' }).count(), 1);
  await run.click();
  const dialog = page.getByRole('dialog');
  t.match(await dialog.textContent(), /destructive.*1234567890123456789/s);
  await dialog.getByRole('button', { name: 'Confirm' }).click();
  await form.getByText('Done.').waitFor();
  t.match(posts(), [{ url: '/issues/1234567890123456789/comments' }]);
});

t.test('in Firefox too, a bad number is caught and a double click runs a write once', async (t) => {
  const { id, address, posts } = await servedTracker(t, false);
  const page = await (await launchFirefox(t)).newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(address);
  const form = await page.waitForSelector(`form[aria-label="${id} comment"]`);
  await form.evaluate((node) => node.previousElementSibling.click());
  const fields = await form.$$('input, textarea');
  for (const [index, value] of ['ada', 'engine', 'seven', 'Once.'].entries()) await fields[index].type(value);
  await page.keyboard.press('Enter');
  t.match(await form.$eval('[role=alert]', (node) => node.textContent), 'whole number');
  await fields[2].click({ count: 3 });
  await fields[2].type('7');
  await (await form.$('button')).click({ count: 2, delay: 100 });
  await form.waitForSelector('[role=status] pre');
  await form.waitForSelector('button[aria-disabled=false]');
  t.match(posts(), { length: 1, 0: { url: /\/7\/comments$/, body: '"Once."' } });
});

t.test('what cannot be read gets a message by its field, and a default replaces nothing typed', async (t) => {
  const { page, form, run, fill, posts, look } = await tracker(t);
  await fill({ tag: '' });
  const weight = form.locator('.field', { hasText: 'weight' });
  for (const [typed, message] of [
    ['abc', 'whole number'],
    ['1,000', 'whole number'],
    ['1.5', 'whole number'],
    ['0', 'least is 1'],
  ]) {
    await form.getByLabel('weight').fill(typed);
    await run.click();
    t.match(await weight.getByRole('alert').textContent(), message, typed);
  }
  t.match(
    await form.locator('.field', { hasText: 'body' }).getByRole('alert').textContent(),
    'needs a value',
  );
  t.same(posts(), []);
  await look('fields');

  await form.getByLabel('weight').fill(' +05 ');
  await form.getByLabel('body').fill('one');
  for (const key of ['Shift+Enter', '2', 'Enter', '3']) await page.keyboard.press(key);
  await run.click();
  await form.getByText('Done.').waitFor();
  t.strictSame(JSON.parse(posts()[0].body), { body: 'one\n2\n3', weight: 5, tag: '' });
});

t.test('the question says where the call goes and when it expires, and gives the focus back', async (t) => {
  const { page, form, run, fill, posts, host, look } = await tracker(t, { confirm: true });
  await fill({ body: 'Sure?' });
  await run.focus();
  await page.keyboard.press('Enter');
  const facts = await page.locator('dialog dl').innerText();
  t.match(facts, /Workspace\s+None/);
  t.match(facts, host);
  t.ok(Date.parse(await page.locator('dialog time').getAttribute('datetime')) > Date.now());
  await look('question');
  await page.keyboard.press('Escape');
  await form.getByRole('alert').waitFor();
  t.equal(await page.evaluate(() => document.activeElement.textContent), 'Run');

  await run.click();
  await page.getByRole('button', { name: 'Confirm' }).dispatchEvent('click', { detail: 2 });
  t.ok(await page.getByRole('dialog').isVisible(), 'the second click of a double click confirms nothing');
  t.same(posts(), []);
});

t.test('input and result outlive another view and an ended token, but not another principal', async (t) => {
  const { store, page, form, run, fill, visit, look } = await tracker(t);
  async function signInAs(principal) {
    await page.getByLabel('Token').fill((await hcp(store.home, ['token', principal])).stdout);
    await page.keyboard.press('Enter');
    await page.getByRole('banner').getByText(principal).waitFor();
  }
  async function isKept(when) {
    t.equal(await form.getByLabel('body').inputValue(), 'A long thought.', when);
    t.match(await form.locator('pre').textContent(), '"id": 1', when);
  }
  await fill({ body: 'A long thought.' });
  await run.click();
  await form.getByText('Done.').waitFor();
  await visit('Inbox');
  await page.getByText('The inbox is empty.').waitFor();
  await visit('Packs');
  await isKept('after another view');

  await hcp(store.home, ['token', '--revoke']);
  await page.getByText('Access ended').waitFor();
  await look('access-ended');
  await signInAs('owner');
  await isKept('after a new token');

  await hcp(store.home, ['token', '--revoke']);
  await page.getByText('Access ended').waitFor();
  await signInAs('ada');
  await page.getByText('your grants: none').waitFor();
  t.equal(await page.getByText('"id": 1').count(), 0);
});

t.test('events appear as they arrive, and only those that were acknowledged go', async (t) => {
  const { store, page, visit, arrive, look } = await tracker(t);
  const left = async () => (await store.inbox()).map(({ data }) => data.id);
  await visit('Inbox');
  await page.getByText('The inbox is empty.').waitFor();
  await arrive(1, 2, 3, 4);
  await page.getByText('4 events').waitFor();
  const [, ...others] = await left();

  const { x, y } = await page.getByRole('button', { name: 'Acknowledge', exact: true }).first().boundingBox();
  await page.mouse.click(x + 80, y + 5);
  await page.getByText('3 events').waitFor();
  await page.mouse.dblclick(x + 80, y + 5);
  await look('inbox');
  t.same(await left(), others);

  await page.getByRole('button', { name: 'Acknowledge all' }).click();
  await page.getByText('The inbox is empty.').waitFor();
  t.same(await left(), []);
  await visit('Packs');
  await visit('Inbox');
  await page.getByText('The inbox is empty.').waitFor();
  t.equal(await page.locator('.event').count(), 0);
});

t.test('a pack shows a failing poll with its cause, until a poll works', async (t) => {
  const { store, id, page, source, arrive, look } = await tracker(t);
  source.answer = () => ({ error: 'own-secret-0123' });
  await arrive();
  const failure = page.getByText(/The last poll failed: .*no list/);
  await failure.waitFor();
  await look('failing-poll');
  t.match((await hcp(store.home, ['status', id])).stdout, /The last poll of assigned failed: .*no list/);
  source.answer = undefined;
  await arrive();
  await failure.waitFor({ state: 'detached' });
});

t.test(
  'the audit log puts calls before empty polls, and can be searched, paged and read on a phone',
  async (t) => {
    const { store, id, page, visit, look } = await tracker(t, { confirm: true, ...PHONE });
    const line = (fields) =>
      `${JSON.stringify({ version: 1, at: new Date().toISOString(), principal: 'owner', pack: id, outcome: 'ok', ...fields })}\n`;
    const call = (n) =>
      line({
        action: 'execute',
        name: 'comment',
        invoker: 'agent',
        input: { body: `note-${n}-${'x'.repeat(60)}` },
      });
    const append = (text) => appendFileSync(join(store.home, 'audit.jsonl'), text);
    append(Array.from({ length: 70 }, (_, n) => call(n)).join(''));
    append(line({ action: 'sense', name: 'assigned', stored: 0 }).repeat(3000));
    await visit('Audit log');
    await page.getByLabel('Show').selectOption('Calls');
    await page.getByText('Records 1 to 50').waitFor();
    await page.getByLabel('Show').selectOption('All but empty polls');
    const rows = page.locator('tbody tr');
    t.match(await rows.first().textContent(), 'note-69-');
    await page.getByRole('button', { name: 'Older' }).click();
    await page.getByText('Records 51 to').waitFor();
    t.match(await rows.first().textContent(), 'note-19-');

    let answer;
    const input = { ...PLACE, number: 7, body: 'note-42 again' };
    const confirm = () => new Promise((resolve) => (answer = resolve));
    const elsewhere = store.execute({ pack: id, command: 'comment', input, invoker: 'terminal', confirm });
    await page.getByLabel('Search').fill('NOTE-42');
    await page.getByText('awaiting-confirmation').waitFor();
    t.equal(await rows.count(), 2);
    t.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
    await look('audit-phone');
    answer(false);
    await elsewhere;
    await page.getByText('not-confirmed').waitFor();
    t.same(await store.running(), []);
  },
);

t.test('a call whose answer is lost is said to have perhaps happened', async (t) => {
  const { page, form, run, fill } = await tracker(t);
  await fill({ body: 'Lost.' });
  await page.route('**/commands/*', (route) => route.abort());
  await run.click();
  t.match(await form.getByRole('alert').textContent(), 'may or may not have happened');
});
