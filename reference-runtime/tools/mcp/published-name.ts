import { digestOf } from '../../../schemas/load/canonical.js';

/** Legal on every wire. A name that had to change ends in a digest, so that two which differed still do. */
export function publishedName(connection: string, remote: string): string {
  const name = `${connection}_${remote}`;
  if (/^[\w-]{1,64}$/.test(name)) return name;
  return `${name.replace(/[^\w-]/g, '_').slice(0, 55)}_${digestOf(name).slice(0, 8)}`;
}
