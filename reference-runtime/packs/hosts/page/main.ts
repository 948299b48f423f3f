// Signs in, and shows the view that the address names.
import { dropToken, hasToken, keepToken, request } from './client.js';
import { complaint, element, note } from './elements.js';
import { packsView } from './packs.js';
import { auditView, inboxView } from './records.js';

const VIEWS = [
  { hash: '#packs', title: 'Packs', draw: packsView },
  { hash: '#inbox', title: 'Inbox', draw: inboxView },
  { hash: '#audit', title: 'Audit log', draw: auditView },
] as const;

let latest = 0;

function signInForm(): HTMLElement {
  const input = element('input', { type: 'password', required: true, autocomplete: 'off' });
  const form = element(
    'form',
    {},
    element(
      'div',
      { className: 'field' },
      element('label', {}, 'Token', input),
      note('Make one with: hcp token'),
    ),
    element('button', { className: 'primary' }, 'Sign in'),
  );
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    keepToken(input.value);
    void render();
  });
  return element('section', {}, form);
}

function signOut(): void {
  dropToken();
  void render();
}

async function content(): Promise<{ header: HTMLElement[]; main: HTMLElement[] }> {
  const who = hasToken() ? await request<string>('principal') : undefined;
  if (!who?.ok) return { header: [], main: [...(who ? [complaint(who.error)] : []), signInForm()] };
  const current = VIEWS.find(({ hash }) => hash === location.hash) ?? VIEWS[0];
  const links = VIEWS.map(({ hash, title }) => {
    const link = element('a', { href: hash, ariaCurrent: hash === current.hash ? 'page' : null }, title);
    if (hash === location.hash) link.addEventListener('click', render);
    return link;
  });
  return {
    header: [
      element('nav', {}, ...links),
      note(who.output),
      element('button', { onclick: signOut }, 'Sign out'),
    ],
    main: await current.draw(),
  };
}

async function render(): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) {
    keepToken(token);
    history.replaceState(null, '', '#packs');
  }
  const turn = ++latest;
  const { header, main } = await content();
  if (turn !== latest) return;
  document.querySelector('header')?.replaceChildren(element('h1', {}, 'Harness Packs'), ...header);
  document.querySelector('main')?.replaceChildren(...main);
}

addEventListener('hashchange', render);
await render();
