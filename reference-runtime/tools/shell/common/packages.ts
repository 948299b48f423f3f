// The optional packages that the shell needs.
import { InputError, messageOf } from '../../../../schemas/load/diagnostic.js';

export type Bashkit = typeof import('@everruns/bashkit');

/** This machine cannot give what was asked for. The message ends with the remedy. */
export class Withheld extends InputError {}

const SHELL_PACKAGES = { '@everruns/bashkit': '0.18.2' };
const TYPESCRIPT_PACKAGES = { 'quickjs-emscripten': '0.32.0', sucrase: '3.35.1' };

function isInstalled(name: string): boolean {
  try {
    import.meta.resolve(name);
    return true;
  } catch {
    return false;
  }
}

function whyMissing(what: string, packages: Record<string, string>): string | undefined {
  const missing = Object.entries(packages).filter(([name]) => !isInstalled(name));
  if (missing.length === 0) return undefined;
  const pinned = missing.map(([name, version]) => `${name}@${version}`).join(' ');
  return `${what} needs a package that is not installed. Run: npm install ${pinned}`;
}

/** The reason, ending in its remedy, or nothing if all is there. It loads no package. */
export const whyNoShell = (): string | undefined => whyMissing('the virtual shell', SHELL_PACKAGES);

export const whyNoTypescript = (): string | undefined =>
  whyMissing('TypeScript in the virtual shell', TYPESCRIPT_PACKAGES);

/** For the shells' own process. The host never loads it. */
export async function loadBashkit(): Promise<Bashkit> {
  try {
    return await import('@everruns/bashkit');
  } catch (error) {
    throw new Withheld({
      code: 'withheld',
      cause: `@everruns/bashkit does not load here: ${messageOf(error)}`,
      remedy: 'It needs macOS, Windows, or Linux with glibc.',
    });
  }
}
