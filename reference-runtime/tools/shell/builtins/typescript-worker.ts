// Runs each program in a QuickJS of its own, which has no way to the host but the function that it prints with.
import { parentPort } from 'node:worker_threads';
import { newQuickJSWASMModule, newVariant, RELEASE_SYNC } from 'quickjs-emscripten';
import { transform } from 'sucrase';
import type { ShellReply } from '../../../../schemas/generated/index.js';
import { messageOf } from '../../../../schemas/load/diagnostic.js';

export interface Program {
  readonly code: string;
  readonly args: readonly string[];
  readonly stdin: string;
}

// Node has it, and only the DOM's types say so.
declare const WebAssembly: { Memory: new (pages: typeof MEMORY) => object };

type Printed = Record<'stdout' | 'stderr', string>;

/** In pages of 64 KiB: from 16 MiB to 256. QuickJS's own `setMemoryLimit` bounds each allocation, not their sum. */
const MEMORY = { initial: 256, maximum: 4096 };
const MAX_STACK_BYTES = 256 * 1024;
const MAX_OUTPUT_LENGTH = 8 * 1024 * 1024;

// Text leaves as JSON, as a string would end at its first NUL.
const globalsFor = ({ args, stdin }: Program): string => `{
  const print = globalThis.print;
  delete globalThis.print;
  const plain = (_, value) => typeof value === 'bigint' ? String(value) : value instanceof Map || value instanceof Set ? [...value] : value;
  const show = (value) => (typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value, plain) : String(value));
  const to = (stream) => (...values) => print(stream, JSON.stringify(values.map(show).join(' ') + '\\n'));
  globalThis.console = { log: to('stdout'), info: to('stdout'), warn: to('stderr'), error: to('stderr') };
  Object.assign(globalThis, ${JSON.stringify({ args, stdin })});
}`;

const isTooMuch = ({ stdout, stderr }: Printed): boolean => stdout.length + stderr.length > MAX_OUTPUT_LENGTH;

async function evaluate(program: Program, printed: Printed): Promise<void> {
  const variant = newVariant(RELEASE_SYNC, { wasmMemory: new WebAssembly.Memory(MEMORY) });
  const runtime = (await newQuickJSWASMModule(variant)).newRuntime();
  runtime.setMaxStackSize(MAX_STACK_BYTES);
  runtime.setInterruptHandler(() => isTooMuch(printed));
  const vm = runtime.newContext();
  const print = vm.newFunction('print', (stream, json) => {
    if (!isTooMuch(printed))
      printed[vm.getString(stream) === 'stdout' ? 'stdout' : 'stderr'] += JSON.parse(vm.getString(json));
  });
  vm.setProp(vm.global, 'print', print);
  vm.unwrapResult(vm.evalCode(globalsFor(program)));
  const javascript = transform(program.code, { transforms: ['typescript'], disableESTransforms: true }).code;
  const module = vm.unwrapResult(vm.evalCode(javascript, 'program.ts', { type: 'module' }));
  runtime.executePendingJobs().unwrap();
  const state = vm.getPromiseState(module);
  if (state.type === 'rejected') vm.unwrapResult({ error: state.error });
  if (state.type === 'pending') throw new Error('the program awaits something that can never come');
}

async function replyTo(program: Program): Promise<ShellReply> {
  const printed = { stdout: '', stderr: '' };
  let fault = await evaluate(program, printed).then(() => undefined, messageOf);
  // With no memory left even for an error, QuickJS throws null.
  if (fault === 'null') fault = 'out of memory';
  if (isTooMuch(printed)) fault = `the program printed over ${MAX_OUTPUT_LENGTH} characters`;
  return fault === undefined
    ? printed
    : { ...printed, stderr: `${printed.stderr}ts: ${fault}\n`, exit_code: 1 };
}

parentPort?.on('message', async (program: Program) => parentPort?.postMessage(await replyTo(program)));
