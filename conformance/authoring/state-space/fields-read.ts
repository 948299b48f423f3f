/** The fields of the context or of the event that some guards or actions read. */
export function fieldsRead(source: 'context' | 'event', definitions: unknown): string[] {
  const references = JSON.stringify(definitions).matchAll(new RegExp(`\\{"${source}":"([^"]+)"\\}`, 'g'));
  return [...new Set(Array.from(references, ([, name = '']) => name))];
}
