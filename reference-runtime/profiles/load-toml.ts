import type { Shapes } from '../../schemas/generated/index.js';
import { validated } from '../../schemas/load/load.js';
import { readText } from '../../schemas/load/read-text.js';
import type { Source } from '../../schemas/load/source.js';
import { parseToml } from '../../schemas/load/toml.js';
import type { ShapeName } from '../../schemas/validate.js';

export const loadToml = <Name extends ShapeName>(shape: Name, file: string): Source<Shapes[Name]> =>
  validated(shape, parseToml(readText(file), file));
