// The page's side of the API. The token lives as long as the tab, and is never a cookie.
import type { PackApiRefusal } from '../../../../schemas/generated/index.js';

export type Reply<Output> = { ok: true; output: Output; error: null } | PackApiRefusal;

declare global {
  interface JSON {
    rawJSON(text: string): object;
  }
}

const KEY = 'hcp-token';

/** Fired on the window when the server no longer takes the token that a request was sent with. */
export const TOKEN_REFUSED = 'token-refused';

export const hasToken = (): boolean => sessionStorage.getItem(KEY) !== null;
export const keepToken = (token: string): void => sessionStorage.setItem(KEY, token.trim());
export const dropToken = (): void => sessionStorage.removeItem(KEY);

/** An integer that a JavaScript number would round stays as its digits, which `JSON.stringify` writes back. */
export const parseExactly = (json: string): unknown =>
  JSON.parse(json, (_key, value, context?: { source: string }) =>
    context && typeof value === 'number' && Math.abs(value) > Number.MAX_SAFE_INTEGER
      ? JSON.rawJSON(context.source)
      : value,
  );

function unanswered(wasAction: boolean): PackApiRefusal {
  const message = `The server did not answer${wasAction ? ', so this may or may not have happened' : ''}.`;
  const remedy = `See that hcp serve is running.${wasAction ? ' Then look at the audit log before you try again.' : ''}`;
  return { ok: false, output: null, error: { code: 'server-failed', message, remedy } };
}

export async function request<Output, Other = never>(
  path: string,
  body?: object,
): Promise<Reply<Output> | Other> {
  const token = sessionStorage.getItem(KEY);
  try {
    const response = await fetch(`v1/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        Authorization: `Bearer ${encodeURIComponent(token ?? '')}`,
        'Content-Type': 'application/json',
      },
      body: body && JSON.stringify(body),
    });
    if (response.status === 401 && token === sessionStorage.getItem(KEY))
      dispatchEvent(new Event(TOKEN_REFUSED));
    return parseExactly(await response.text()) as Reply<Output> | Other;
  } catch {
    return unanswered(body !== undefined);
  }
}
