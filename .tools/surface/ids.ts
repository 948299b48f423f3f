import type * as Spec from '../../spec/index.js';
import type * as Surfaces from '../../spec/surface-capabilities.js';
import { importFrom } from './checkout.js';
import type { Surface } from './compare.js';

export async function idSurface(root: string): Promise<Surface> {
  const { capabilities, requirements }: typeof Spec = await importFrom(root, 'dist/spec/index.js');
  const { surfaceCapabilities }: typeof Surfaces = await importFrom(
    root,
    'dist/spec/surface-capabilities.js',
  );
  return new Map([
    ...[...capabilities.keys(), ...surfaceCapabilities.keys()].map((id): [string, string[]] => [
      id,
      ['capability'],
    ]),
    ...[...requirements.values()].map(({ id, level, capability, since }): [string, string[]] => [
      id,
      [level, capability, `since ${since}`],
    ]),
  ]);
}
