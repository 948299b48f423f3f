import type { Shapes } from '../generated/index.js';
import { validated } from './load.js';
import { readText } from './read-text.js';
import type { Source } from './source.js';
import { parseToml } from './toml.js';
import type { ShapeName } from './validate.js';

export const loadToml = <Name extends ShapeName>(shape: Name, file: string): Source<Shapes[Name]> =>
  validated(shape, parseToml(readText(file), file));
