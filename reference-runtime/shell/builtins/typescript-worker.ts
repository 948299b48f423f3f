// Runs one program in QuickJS, which has no way to the host but the function that it prints with.
import { parentPort, workerData } from 'node:worker_threads';
import { getQuickJS } from 'quickjs-emscripten';
import { transform } from 'sucrase';
import { messageOf } from '../../../schemas/diagnostic.js';

export interface Program {
  readonly code: string;
  readonly args: readonly string[];
  readonly stdin: string;
}

const MAX_MEMORY_BYTES = 64 * 1024 * 1024;
const MAX_STACK_BYTES = 256 * 1024;
const MAX_OUTPUT_LENGTH = 8 * 1024 * 1024;

const { code, args, stdin }: Program = workerData;
const printed = { stdout: '', stderr: '' };
const printsTooMuch = (): boolean => printed.stdout.length + printed.stderr.length > MAX_OUTPUT_LENGTH;

const GLOBALS = `{
  const print = globalThis.print;
  delete globalThis.print;
  const show = (value) => (typeof value === 'object' && !(value instanceof Error) ? JSON.stringify(value) : String(value));
  const to = (stream) => (...values) => print(stream, values.map(show).join(' ') + '\\n');
  globalThis.console = { log: to('stdout'), info: to('stdout'), warn: to('stderr'), error: to('stderr') };
  Object.assign(globalThis, ${JSON.stringify({ args, stdin })});
}`;

async function evaluate(): Promise<void> {
  const runtime = (await getQuickJS()).newRuntime();
  runtime.setMemoryLimit(MAX_MEMORY_BYTES);
  runtime.setMaxStackSize(MAX_STACK_BYTES);
  runtime.setInterruptHandler(printsTooMuch);
  const vm = runtime.newContext();
  const print = vm.newFunction('print', (stream, text) => {
    if (!printsTooMuch())
      printed[vm.getString(stream) === 'stdout' ? 'stdout' : 'stderr'] += vm.getString(text);
  });
  vm.setProp(vm.global, 'print', print);
  vm.unwrapResult(vm.evalCode(GLOBALS));
  const javascript = transform(code, { transforms: ['typescript'], disableESTransforms: true }).code;
  const module = vm.unwrapResult(vm.evalCode(javascript, 'program.ts', { type: 'module' }));
  runtime.executePendingJobs().unwrap();
  const state = vm.getPromiseState(module);
  if (state.type === 'rejected') vm.unwrapResult({ error: state.error });
  if (state.type === 'pending') throw new Error('the program awaits something that can never come');
}

let fault = await evaluate().then(() => undefined, messageOf);
if (printsTooMuch()) fault = `the program printed over ${MAX_OUTPUT_LENGTH} characters`;
parentPort?.postMessage(
  fault === undefined ? printed : { ...printed, stderr: `${printed.stderr}ts: ${fault}\n`, exit_code: 1 },
);
