import { randomUUID } from 'node:crypto';

export function opaqueId(prefix = ''): string {
  return prefix + randomUUID().replaceAll('-', '');
}
