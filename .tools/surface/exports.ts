// Each export's type, a member a line. A type that no entry point names is spelled out where it is used, since a
// caller cannot tell when it is renamed. One that a schema generates is left to the schemas' own snapshot.
import { join } from 'node:path';
import ts from 'typescript';
import { manifestOf } from './checkout.js';
import { literal, NEEDED, note, type Surface } from './compare.js';

/** `given` is a value that callers make, so it may gain no required member. */
type Direction = 'given' | 'got';
const FLIPPED = { given: 'got', got: 'given' } as const;
/** Callers only hand these back. */
const OPAQUE = ['Fixture.driver'];
/** A longer text is wording. */
const MAX_LITERAL = 60;
const GENERATED = '/schemas/generated/';

const fileOf = (symbol?: ts.Symbol): string => symbol?.declarations?.[0]?.getSourceFile().fileName ?? '';

function isPublic({ valueDeclaration, name }: ts.Symbol): boolean {
  const flags = valueDeclaration ? ts.getCombinedModifierFlags(valueDeclaration) : 0;
  return !(flags & ts.ModifierFlags.NonPublicAccessibilityModifier) && !/^(#|__@|prototype$)/.test(name);
}

function describer(checker: ts.TypeChecker, surface: Surface, exported: ReadonlyMap<ts.Type, string>) {
  const visited = new Set<string>();

  /** As it was written: without the `undefined` that being optional adds. */
  function typeOf(symbol: ts.Symbol, isThere: boolean): ts.Type {
    const type = checker.getTypeOfSymbol(symbol);
    const isNullable = type.isUnion() && type.types.some(({ flags }) => flags & ts.TypeFlags.Null);
    return isThere || isNullable || !type.isUnion() ? type : checker.getNonNullableType(type);
  }

  function named(type: ts.Type, direction: Direction): string | undefined {
    const symbol = type.aliasSymbol ?? type.getSymbol();
    if (fileOf(symbol).includes(GENERATED) && !symbol?.name.startsWith('__')) return symbol?.name;
    const declared = (type as ts.TypeReference).target ?? type;
    const name = exported.get(declared);
    if (name && !visited.has(`${name} ${direction}`)) {
      visited.add(`${name} ${direction}`);
      spellOut(name, declared, direction, []);
    }
    return name;
  }

  function signature(key: string, call: ts.Signature, direction: Direction, above: readonly ts.Type[]): void {
    for (const [index, parameter] of call.parameters.entries()) {
      const declared = parameter.valueDeclaration as ts.ParameterDeclaration;
      const isNeeded = !checker.isOptionalParameter(declared) && !declared.dotDotDotToken;
      describe(`${key}.${index + 1}`, typeOf(parameter, isNeeded), FLIPPED[direction], above);
      note(surface, `${key}.${index + 1}`, isNeeded && (direction === 'got' ? NEEDED : 'always'));
    }
    describe(`${key}.returns`, call.getReturnType(), direction, above);
  }

  function spellOut(key: string, type: ts.Type, direction: Direction, outer: readonly ts.Type[]): void {
    const above = [...outer, type];
    const symbol = type.getSymbol();
    if (OPAQUE.includes(key)) note(surface, key, 'opaque');
    else if (type.isStringLiteral() && type.value.length > MAX_LITERAL) note(surface, key, 'string');
    else if (outer.includes(type)) note(surface, key, 'recursive');
    else if (type.isUnion() && !(type.flags & ts.TypeFlags.Boolean)) {
      for (const branch of type.types) {
        const kind = branch.getProperty('kind');
        const tag =
          kind && !named(branch, direction)
            ? `(${checker.typeToString(checker.getTypeOfSymbol(kind)).split('"')[1]})`
            : '';
        describe(key + tag, branch, direction, above);
      }
    } else if (!(type.flags & (ts.TypeFlags.Object | ts.TypeFlags.Intersection)))
      note(
        surface,
        key,
        type.isLiteral()
          ? literal(type.value)
          : type.isTypeParameter()
            ? 'generic'
            : checker.typeToString(type),
      );
    else if (fileOf(symbol).includes('/node_modules/') && !symbol?.name.startsWith('__')) {
      note(surface, key, symbol?.name ?? '');
      typeArguments(key, type, direction, above);
    } else members(key, type, direction, above);
  }

  function typeArguments(key: string, type: ts.Type, direction: Direction, above: readonly ts.Type[]): void {
    for (const [index, inner] of ((type as ts.TypeReference).typeArguments ?? []).entries())
      if (!inner.isTypeParameter()) describe(`${key}<${index || ''}>`, inner, direction, above);
  }

  function members(key: string, type: ts.Type, direction: Direction, above: readonly ts.Type[]): void {
    const [calls, constructors] = [type.getCallSignatures(), type.getConstructSignatures()];
    note(surface, key, calls.length > 0 ? 'function' : constructors.length > 0 ? 'class' : 'object');
    for (const call of [...calls, ...constructors]) signature(key, call, direction, above);
    for (const index of checker.getIndexInfosOfType(type)) describe(`${key}.*`, index.type, direction, above);
    for (const member of type.getProperties().filter(isPublic)) {
      if (fileOf(member).includes('/node_modules/')) continue;
      const isThere = !(member.flags & ts.SymbolFlags.Optional);
      describe(`${key}.${member.name}`, typeOf(member, isThere), direction, above);
      note(surface, `${key}.${member.name}`, isThere && (direction === 'given' ? NEEDED : 'always'));
    }
  }

  function describe(key: string, type: ts.Type, direction: Direction, above: readonly ts.Type[] = []): void {
    const name = named(type, direction);
    if (name) {
      note(surface, key, name);
      typeArguments(key, type, direction, above);
    } else spellOut(key, type, direction, above);
  }
  return { describe, named };
}

export function exportSurface(root: string): Surface {
  const surface: Surface = new Map();
  const entries = Object.entries(manifestOf(root).exports).map(([path, file]) => ({
    name: path.replace('./', ''),
    source: file.endsWith('.js') ? join(root, file.replace(/dist\/(.*)\.js$/, '$1.ts')) : undefined,
  }));
  const options = {
    strict: true,
    module: ts.ModuleKind.NodeNext,
    target: ts.ScriptTarget.ES2023,
    typeRoots: [join(root, 'node_modules/@types')],
    types: ['node'],
  };
  const program = ts.createProgram(
    entries.flatMap(({ source }) => source ?? []),
    options,
  );
  const checker = program.getTypeChecker();
  function exportsOf(file?: string): ts.Symbol[] {
    const source = file === undefined ? undefined : program.getSourceFile(file);
    const module = source && checker.getSymbolAtLocation(source);
    return module ? checker.getExportsOfModule(module) : [];
  }

  const generated = exportsOf(join(root, GENERATED, 'index.ts')).map(({ name }) => name);
  const exported = new Map<ts.Type, string>();
  const values = new Map<string, ts.Type>();
  for (const entry of entries) {
    const all = exportsOf(entry.source);
    const hasEvery = generated.every((name) => all.some((other) => other.name === name));
    note(surface, `harness-spec/${entry.name}`, hasEvery && "every schema's type");
    for (const alias of all.filter(({ name }) => !(hasEvery && generated.includes(name)))) {
      const { name, flags, declarations } = alias;
      const symbol = flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
      const isValue =
        symbol.flags & ts.SymbolFlags.Value && !declarations?.some(ts.isTypeOnlyImportOrExportDeclaration);
      const key = `harness-spec/${entry.name} ${name}`;
      if (isValue) values.set(key, checker.getTypeOfSymbol(symbol));
      if (symbol.flags & ts.SymbolFlags.Type) note(surface, key, 'type');
      if (symbol.flags & ts.SymbolFlags.Type && !generated.includes(name))
        exported.set(checker.getDeclaredTypeOfSymbol(symbol), name);
    }
  }
  const { describe, named } = describer(checker, surface, exported);
  for (const [key, type] of values) describe(key, type, 'got');
  for (const [type, name] of exported) if (!surface.has(name)) named(type, 'got');
  return surface;
}
