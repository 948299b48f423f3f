// The page's side of the API. The token lives as long as the tab, and is never a cookie.
import type { PackApiRefusal } from '../../../../schemas/generated/index.js';

export type Reply<Output> = { ok: true; output: Output; error: null } | PackApiRefusal;

const KEY = 'hcp-token';

export const hasToken = (): boolean => sessionStorage.getItem(KEY) !== null;
export const keepToken = (token: string): void => sessionStorage.setItem(KEY, token.trim());
export const dropToken = (): void => sessionStorage.removeItem(KEY);

export async function request<Output, Other = never>(
  path: string,
  body?: object,
): Promise<Reply<Output> | Other> {
  try {
    const response = await fetch(`v1/${path}`, {
      method: body ? 'POST' : 'GET',
      headers: {
        Authorization: `Bearer ${encodeURIComponent(sessionStorage.getItem(KEY) ?? '')}`,
        'Content-Type': 'application/json',
      },
      body: body && JSON.stringify(body),
    });
    return await response.json();
  } catch {
    const remedy = 'See that hcp serve is running. The audit log shows whether a call ran.';
    return {
      ok: false,
      output: null,
      error: { code: 'server-failed', message: 'The server did not answer.', remedy },
    };
  }
}
