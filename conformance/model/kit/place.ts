const camelCase = (key: string): string =>
  key.replace(/_([a-z])/g, (_, letter: string) => letter.toUpperCase());

/**
 * The keys that lead to a path in a body. Providers write paths with dots or brackets, respell keys, and put in
 * the names of types, as in `content.0.tool_use.id`. Only the last key may be one that the body lacks.
 */
export function placeIn(body: unknown, path: string): (string | number)[] {
  const place: (string | number)[] = [];
  const steps = path.split(/[.[\]]+/).filter(Boolean);
  let holder = body;
  for (const [index, step] of steps.entries()) {
    const at = holder;
    if (typeof at !== 'object' || at === null) break;
    const key = [step, camelCase(step)].find((spelling) => Object.hasOwn(at, spelling));
    // A request that continues a thread lacks the messages that the provider counts.
    if (key === undefined && Array.isArray(at)) break;
    if (key === undefined && index < steps.length - 1) continue;
    place.push(Array.isArray(at) ? Number(step) : (key ?? step));
    holder = Reflect.get(at, key ?? step);
  }
  return place;
}
