import { type Target, targetOf } from '../../model/wires/index.js';

const MAX_SEGMENTS = 4;

export const pathOf = (url = ''): string => url.split('?', 1)[0] ?? '';

/** The wire whose path this one ends in, as with a gateway's `/api/v1/messages` or Azure's deployments. */
export function targetAtEndOf(path: string): (Target & { readonly realPath: string }) | undefined {
  const segments = path.split('/').filter(Boolean);
  for (let count = 1; count <= MAX_SEGMENTS; count++) {
    const realPath = `/v1/${segments.slice(-count).join('/')}`;
    const target = targetOf(realPath);
    if (target) return { ...target, realPath };
  }
  return undefined;
}
