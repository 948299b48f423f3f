// The small loop with one fault: faulty-loop.js NAME [LIST [CAPABILITY...]]. Capabilities replace its declaration.
import { faultsIn, keptLists, patchedSource } from '../faults/fault.js';

const [name, list, ...declared] = process.argv.slice(2);
const faults = (await Promise.all((list ? [list] : keptLists()).map(faultsIn))).flat();
const { edits } = faults.find((fault) => fault.name === name);
const declaration = ['supported: SUPPORTED', `supported: ${JSON.stringify(declared)}`];
// A module without a file cannot find a package by its name.
const imports = ["'harness-spec/adapter'", JSON.stringify(import.meta.resolve('harness-spec/adapter'))];
const source = patchedSource({
  name,
  edits: [...edits, imports, ...(declared.length > 0 ? [declaration] : [])],
});
await import(`data:text/javascript,${encodeURIComponent(source)}`);
