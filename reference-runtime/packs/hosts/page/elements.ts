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

export function complaint({ message, remedy }: { message: string; remedy?: string }): HTMLElement {
  return element('div', { className: 'complaint', role: 'alert' }, message, remedy && note(remedy));
}
