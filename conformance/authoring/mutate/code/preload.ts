// Loaded into the reference runtime with `--import`. The runtime's imports of the spec then follow `spec/swap`.
import { readFileSync } from 'node:fs';
import { register } from 'node:module';
import { serialize } from 'node:v8';
import type { Exports } from '../../check/examples.js';
import { type ModuleCode, SpecModules } from './modules.js';

export interface SpecBundle {
  /** The modules that the runtime imports. */
  readonly imported: readonly string[];
  readonly code: Readonly<Record<string, string>>;
}

/** A function's module and name, and its arguments unless they are too large to keep. */
export type RecordedCall = readonly [module: string, name: string, serialized?: string];

const MAX_RECORDED_BYTES = 262_144;

const bundle: SpecBundle = JSON.parse(readFileSync(process.env.SPEC_BUNDLE ?? '', 'utf8'));
const modules = new SpecModules((module) => bundle.code[module] ?? '');
const followers: (() => void)[] = [];
const calls = new Set<string>();
let exportsOf = modules.instance();

function serialized(operands: unknown[]): string | undefined {
  // The runtime's tools and hooks come with their functions, which the spec does not call.
  for (const copy of [() => operands, () => JSON.parse(JSON.stringify(operands))]) {
    try {
      const bytes = serialize(copy());
      return bytes.length > MAX_RECORDED_BYTES ? undefined : bytes.toString('base64');
    } catch {}
  }
  return undefined;
}

/** The kit's work shows in the steps, which the runtime records itself. */
function recorded(module: string, exports: Exports): Exports {
  if (module.startsWith('kit/')) return exports;
  const entries = Object.entries(exports).map(([name, value]) => {
    if (typeof value !== 'function') return [name, value];
    const apply = (original: typeof value, self: unknown, operands: unknown[]): unknown => {
      calls.add(JSON.stringify([module, name, serialized(operands)]));
      return Reflect.apply(original, self, operands);
    };
    return [name, new Proxy(value, { apply })];
  });
  return Object.fromEntries(entries);
}

export function follow(module: string, assign: (exports: Exports) => void): void {
  followers.push(() => assign(exportsOf(module)));
  assign(exportsOf(module));
}

Object.assign(globalThis, {
  specCode: {
    swap({ altered, records }: { altered?: ModuleCode; records?: boolean }): void {
      exportsOf = modules.instance(altered, records ? recorded : undefined);
      for (const follower of followers) follower();
    },
    takeCalls(): string[] {
      const taken = [...calls];
      calls.clear();
      return taken;
    },
  },
});

const standIns = bundle.imported.map((module) => {
  const names = Object.keys(exportsOf(module)).join(', ');
  const source = `import { follow } from ${JSON.stringify(import.meta.url)};
    export let ${names};
    follow(${JSON.stringify(module)}, (exports) => ({ ${names} } = exports));`;
  return [new URL(`../../../../spec/${module}.js`, import.meta.url).href, source];
});
register('./load-hook.js', import.meta.url, { data: Object.fromEntries(standIns) });
