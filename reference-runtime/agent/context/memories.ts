import type { MemoryRecord } from '../../../schemas/generated/index.js';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { readFrontMatter } from '../../../schemas/load/front-matter.js';
import { locate, validated } from '../../../schemas/load/load.js';
import { memoryFaults } from '../../../spec/loop/functions/memories.js';
import { markdownIn, readEach, stemOf } from './folder.js';

/** Reads each `ID.md`. One faulty memory rejects them all. */
export function loadMemories(directory: string): MemoryRecord[] {
  const entries = readEach(markdownIn(directory), (file) => {
    const { source, body } = readFrontMatter(file);
    const { trust: _trust, summary, ...matter } = validated('MemoryFrontMatter', source).value;
    return [{ source, memory: { id: stemOf(file), ...matter, summary: summary.trim(), body } }];
  });
  const memories = entries.map(({ memory }) => memory);
  const diagnostics = memoryFaults(memories).flatMap(({ index, ...problem }) => {
    const source = entries[index]?.source;
    return source ? locate(source, problem) : [];
  });
  if (diagnostics.length > 0) throw new InputError(diagnostics);
  return memories;
}
