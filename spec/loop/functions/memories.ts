// What makes a set of memories valid, and which of them are still active.

import type { MemoryRecord, MemoryStatus } from '../../../schemas/generated/index.js';
import type { Problem } from '../../../schemas/load/explain.js';

/** They can make a text read one way to a person and another to the model. */
const HIDDEN_CHARACTER = /(?![\t\n])[\p{Cc}\p{Bidi_Control}]/u;

/** MEMORY-4: every fault, each with the index of its memory. */
export function memoryFaults(memories: readonly MemoryRecord[]): (Problem & { readonly index: number })[] {
  const lastIndexOf = new Map(memories.map(({ id }, index) => [id, index]));
  return memories.flatMap((memory, index) => {
    const { id, summary, supersedes } = memory;
    const faults: (Problem & { index: number })[] = [];
    const note = (field: string, cause: string, remedy: string): void =>
      void faults.push({
        index,
        path: [field],
        code: 'bad-memory',
        cause: `memory ${JSON.stringify(id)} ${cause}`,
        remedy,
      });
    if (lastIndexOf.get(id) !== index) note('id', 'is there twice', 'Rename one.');
    if (summary.trim() === '') note('summary', 'has an empty summary', 'Say in a line what it holds.');
    if (supersedes !== undefined && (supersedes === id || !lastIndexOf.has(supersedes)))
      note(
        'supersedes',
        `supersedes "${supersedes}", which is no other memory`,
        'Correct the id, or remove the key.',
      );
    for (const field of ['id', 'summary', 'body'] as const) {
      const code = HIDDEN_CHARACTER.exec(memory[field])?.[0].charCodeAt(0).toString(16).toUpperCase();
      if (code)
        note(field, `has the control character U+${code.padStart(4, '0')} in its ${field}`, 'Remove it.');
    }
    return faults;
  });
}

type MemoryState = {
  readonly memory: MemoryRecord;
  readonly status: MemoryStatus;
  readonly successor?: string;
};

/** By id. A memory that was itself rejected replaces nothing. */
export function memoryStatesOf(memories: readonly MemoryRecord[] = []): Map<string, MemoryState> {
  const successors = new Map(
    memories.filter(({ status }) => status !== 'rejected').map(({ id, supersedes }) => [supersedes, id]),
  );
  return new Map(
    memories.map((memory) => {
      const successor = successors.get(memory.id);
      const status = successor === undefined ? (memory.status ?? 'active') : 'superseded';
      return [memory.id, { memory, status, successor }];
    }),
  );
}
