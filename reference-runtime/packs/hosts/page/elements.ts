// The only way that the page makes content. A string becomes a text node, so no pack's text is ever markup.

export type Child = Node | string | false | undefined;

export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...children.flatMap((child) => child || []));
  return made;
}

export const badge = (text: string, tone = ''): HTMLElement =>
  element('span', { className: `badge ${tone}` }, text);

export const note = (text: string): HTMLElement => element('p', { className: 'note' }, text);

export const printed = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value, null, 2);

/** JSON in which no character is invisible or reorders its neighbours. */
export const exactJson = (value: unknown, indent?: number): string =>
  (JSON.stringify(value, null, indent) ?? '').replace(/(?!\n)[\p{Cc}\p{Cf}\p{Zl}\p{Zp}]/gu, (found) =>
    found.replace(/[\s\S]/g, (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`),
  );

export const timeOf = (at: string): HTMLElement =>
  element('time', { dateTime: at }, new Date(at).toLocaleString());

/** It can scroll, so the keyboard must be able to reach it. */
export const preformatted = (text: string): HTMLElement => element('pre', { tabIndex: 0 }, text);

export interface Problem {
  readonly message: string;
  readonly remedy?: string;
}

export function errorOf({ message, remedy }: Problem): HTMLElement {
  return element('div', { className: 'error', role: 'alert' }, message, remedy && note(remedy));
}

/** `disabled` would take the keyboard's focus away. main.ts drops the clicks on such a button. */
export function setEnabled(button: HTMLElement, enabled: boolean): void {
  button.ariaDisabled = String(!enabled);
}

/** Leaves the content alone if it would not change, so that a refresh keeps a selection and repeats no alert. */
export function update(parent: HTMLElement, ...children: Child[]): void {
  const fresh = element('div', {}, ...children);
  if (fresh.innerHTML !== parent.innerHTML) parent.replaceChildren(...fresh.childNodes);
}

/** A part of the page. It is made once and then refreshed, so that what a person typed or read stays. */
export interface View {
  readonly node: HTMLElement;
  /** Called each time that the person turns to it. */
  open?(): void;
  refresh(): Promise<Problem | undefined>;
}
