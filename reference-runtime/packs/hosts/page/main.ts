// Signs in, shows the view that the address names, and keeps it up to date.
import { auditView } from './audit.js';
import { dropToken, hasToken, keepToken, request, TOKEN_REFUSED } from './client.js';
import { element, errorOf, note, type Problem, update, type View } from './elements.js';
import { inboxView } from './inbox.js';
import { packsView } from './packs.js';

const REFRESH_MS = 2000;
const VIEWS = [
  { hash: '#packs', title: 'Packs', make: packsView },
  { hash: '#inbox', title: 'Inbox', make: inboxView },
  { hash: '#audit', title: 'Audit log', make: auditView },
] as const;
const ACCESS_ENDED: Problem = {
  message: 'Access ended: the token was revoked or replaced.',
  remedy: 'Sign in with a new one. What you typed is kept.',
};

const heading = element('h1', {}, 'Harness Packs');
const banner = element('div');
const links = VIEWS.map(({ hash, title }) => element('a', { href: hash }, title));

/** The views of the principal who signed in last. They outlive an ended token, but not a sign-out. */
let session: { readonly principal: string; readonly views: Map<string, View> } | undefined;
/** Absent while nobody is signed in. */
let current: View | undefined;

function draw(header: readonly HTMLElement[], main: HTMLElement): void {
  document.querySelector('header')?.replaceChildren(heading, ...header);
  document.querySelector('main')?.replaceChildren(banner, main);
}

function askForToken(problem?: Problem): void {
  current = undefined;
  document.querySelector('dialog')?.close();
  const input = element('input', { type: 'password', required: true, autocomplete: 'off' });
  const label = element('label', {}, 'Token', input);
  const field = element('div', { className: 'field' }, label, note('Make one with: hcp token'));
  const form = element('form', {}, field, element('button', { className: 'primary' }, 'Sign in'));
  form.addEventListener('submit', (event) => {
    event.preventDefault();
    keepToken(input.value);
    void signIn();
  });
  update(banner, problem && errorOf(problem));
  draw([], element('section', {}, form));
  input.focus();
}

function signOut(): void {
  dropToken();
  session = undefined;
  askForToken();
}

async function signIn(): Promise<void> {
  current = undefined;
  if (!hasToken()) return askForToken();
  const reply = await request<string>('principal');
  if (!reply.ok) return askForToken(reply.error);
  const principal = reply.output;
  if (session?.principal !== principal) session = { principal, views: new Map() };
  const header = [
    element('nav', {}, ...links),
    note(principal),
    element('button', { onclick: signOut }, 'Sign out'),
  ];
  draw(header, element('div'));
  await showView();
}

async function refresh(): Promise<void> {
  const view = current;
  const problem = await view?.refresh();
  if (view && view === current) update(banner, problem && errorOf(problem));
}

function showView(): Promise<void> {
  const { hash, make } = VIEWS.find((view) => view.hash === location.hash) ?? VIEWS[0];
  for (const link of links) link.ariaCurrent = link.hash === hash ? 'page' : null;
  current = session?.views.get(hash) ?? make();
  session?.views.set(hash, current);
  current.open?.();
  update(banner);
  banner.nextElementSibling?.replaceWith(current.node);
  return refresh();
}

function followAddress(): Promise<void> {
  const token = new URLSearchParams(location.hash.slice(1)).get('token');
  if (token) {
    keepToken(token);
    history.replaceState(null, '', '#packs');
  }
  return current && !token ? showView() : signIn();
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopPropagation();
}

/** The second click of a double click would land on whatever the first one put there, such as Confirm. */
function ignoreUnmeantClick(event: MouseEvent): void {
  const button = (event.target as Element).closest('button');
  if (button && (event.detail > 1 || button.ariaDisabled === 'true')) ignore(event);
}

addEventListener('click', ignoreUnmeantClick, { capture: true });
addEventListener('keydown', (event) => event.key === 'Enter' && event.repeat && ignore(event), {
  capture: true,
});
addEventListener('hashchange', followAddress);
addEventListener(TOKEN_REFUSED, () => {
  dropToken();
  if (current) askForToken(ACCESS_ENDED);
});

await followAddress();
for (;;) {
  await new Promise((resolve) => setTimeout(resolve, REFRESH_MS));
  if (!document.hidden) await refresh();
}
