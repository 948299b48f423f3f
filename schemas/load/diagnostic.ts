/** One thing that is wrong with a user's input. */
export interface Diagnostic {
  /** Stable, for scripts and documentation. */
  readonly code: string;
  readonly file?: string;
  readonly line?: number;
  readonly cause: string;
  readonly remedy?: string;
}

export function formatDiagnostic({ file, line, cause, remedy }: Diagnostic): string {
  const place = file === undefined ? '' : `${file}${line === undefined ? '' : `:${line}`}: `;
  return `${place}${cause}${remedy === undefined ? '' : `\n  ${remedy}`}`;
}

/** The user can mend this, so a command prints its message and no stack trace. */
export class InputError extends Error {
  override readonly name = 'InputError';
  readonly diagnostics: readonly Diagnostic[];

  constructor(diagnostics: Diagnostic | readonly Diagnostic[]) {
    const all = [diagnostics].flat();
    super(all.map(formatDiagnostic).join('\n'));
    this.diagnostics = all;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
