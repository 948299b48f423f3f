// Declares every shell capability, and has none: `node hollow-shell.js succeeds|fails|errs`.
import { serve } from 'harness-spec/adapter';
import { shell } from '#dist/spec/shell/requirements.js';

const [manner] = process.argv.slice(2);
const outcome = { stop: 'exited', exit_code: manner === 'fails' ? 1 : 0, stdout: '', stderr: '' };
const answers = { exec: outcome, resume: outcome, snapshot: { snapshot: 'none' } };

function answer(name) {
  if (manner === 'errs') throw new Error('no');
  return answers[name];
}

const names = ['open', 'exec', 'resume', 'cancel', 'read', 'snapshot', 'close'];
await serve({
  runtime: { name: 'hollow', version: '0' },
  concurrency: 8,
  supported: Object.keys(shell.capabilities),
  methods: Object.fromEntries(names.map((name) => [`shell/${name}`, () => answer(name)])),
});
