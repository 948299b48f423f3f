// Where the reader is. It is kept in the address, so that it can be linked to and survives a reload.
import { useEffect, useState } from 'preact/hooks';

export interface Place {
  readonly chart?: string;
  readonly transition?: string;
  /** The id of a recording. Without one, the reader's own steps are shown. */
  readonly play?: string;
  /** From 1. */
  readonly step?: string;
}

export type Go = (change: Place) => void;

const read = (): Place => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

export function usePlace(first: Place): [Place, Go] {
  const [place, setPlace] = useState(() => (location.hash ? read() : first));
  useEffect(() => {
    const follow = (): void => setPlace(read());
    addEventListener('hashchange', follow);
    return () => removeEventListener('hashchange', follow);
  }, []);
  function go(change: Place): void {
    setPlace((before) => {
      const next = { ...before, ...change };
      history.replaceState(
        null,
        '',
        `#${new URLSearchParams(Object.entries(next).filter(([, value]) => value))}`,
      );
      return next;
    });
  }
  return [place, go];
}

/** State that lasts through a reload, where the browser has room for it. */
export function useKept<Value>(key: string, initial: Value): [Value, (value: Value) => void] {
  const [value, setValue] = useState<Value>(() => {
    try {
      return JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? initial;
    } catch {
      return initial;
    }
  });
  function keep(next: Value): void {
    setValue(next);
    try {
      sessionStorage.setItem(key, JSON.stringify(next));
    } catch {
      // It is then kept only until the reload.
    }
  }
  return [value, keep];
}

export const focusOn = (id: string): void => document.getElementById(id)?.focus();
