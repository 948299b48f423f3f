// The optional packages that the shell stands on.
import { availableParallelism } from 'node:os';
import { InputError, messageOf } from '../../schemas/diagnostic.js';

export type Bashkit = typeof import('@everruns/bashkit');

/** This machine cannot give what was asked for. The message ends with the remedy. */
export class Withheld extends InputError {}

const SHELL_PACKAGES = { '@everruns/bashkit': '0.18.2' };
const TYPESCRIPT_PACKAGES = { 'quickjs-emscripten': '0.32.0', sucrase: '3.35.1' };
/** bashkit reads these once, as it loads. */
const THREAD_SETTINGS = {
  // A busy script holds a thread. By default there is one a core, and other shells would wait.
  TOKIO_WORKER_THREADS: Math.max(16, availableParallelism()),
  // On the default 2 MiB, `f() { f; }; f` ends the process before it reaches bashkit's limit of depth.
  // This is address space: memory is taken only as a script goes deeper.
  RUST_MIN_STACK: 256 * 1024 * 1024,
};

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

async function importBashkit(): Promise<Bashkit> {
  const reason = whyNoShell();
  if (reason) throw new Withheld({ code: 'withheld', cause: reason });
  const unset = Object.entries(THREAD_SETTINGS).filter(([name]) => !(name in process.env));
  for (const [name, value] of unset) process.env[name] = String(value);
  try {
    return await import('@everruns/bashkit');
  } catch (error) {
    throw new Withheld({
      code: 'withheld',
      cause: `@everruns/bashkit does not load here: ${messageOf(error)}`,
      remedy: 'It needs macOS, Windows, or Linux with glibc.',
    });
  } finally {
    for (const [name] of unset) delete process.env[name];
  }
}

let loading: Promise<Bashkit> | undefined;

export function loadBashkit(): Promise<Bashkit> {
  loading ??= importBashkit();
  return loading;
}
