// Loaded before a command. Kills it just before its KILL_AT-th lasting change to the disk.
import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';

let left = Number(process.env.KILL_AT);
function step() {
  if (--left === 0) process.kill(process.pid, 'SIGKILL');
}

for (const name of ['renameSync', 'rmSync']) {
  const original = fs[name];
  fs[name] = (...given) => {
    step();
    return original(...given);
  };
}
// The audit record is the first thing to follow the last of those.
const { writeSync } = fs;
fs.writeSync = (descriptor, text, ...rest) => {
  if (String(text).includes('"outcome"')) step();
  return writeSync(descriptor, text, ...rest);
};
syncBuiltinESMExports();
