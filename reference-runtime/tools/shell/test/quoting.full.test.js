// The requoting of words, compared with the real bash.
import { execFileSync } from 'node:child_process';
import fc from 'fast-check';
import t from 'tap';
import { loadBashkit } from '#dist/reference-runtime/tools/shell/common/packages.js';
import { requoted } from '#dist/reference-runtime/tools/shell/quoting.js';

const QUOTED = [
  "'a b'",
  "'$(echo R)'",
  "'$V'",
  "'`echo R`'",
  "''",
  "'\\'",
  `'"'`,
  "'(a b)'",
  '"($V)"',
  '"a b"',
  '"$V"',
  '"\\$V"',
  '""',
];
const PARTS = [...QUOTED, '"$(echo "x  y")"', "\\'", '\\ ', '\\$V', '\\$\\(echo\\ R\\)', 'x', "$'\\t'"];
const PLACES = [
  (word) => `printf '<%s>' ${word}`,
  (word) => `printf %s "$(printf '<%s>' ${word})"`,
  (word) => `for i in ${word}; do printf '<%s>' "$i"; done`,
  (word) => `a=(${word}); b=${word}; printf '<%s>' "\${a[@]}" "$b"`,
  (word) => `export b=${word}; printf '<%s>' "$b"`,
  (word) => `tr -d '\\n' <<< ${word}`,
];
const WORD = fc
  .array(fc.constantFrom(...PARTS), { minLength: 1, maxLength: 3 })
  .map((parts) => parts.join(''));
const scripts = fc
  .sample(fc.tuple(fc.constantFrom(...PLACES), WORD), { seed: 1, numRuns: 1000 })
  .map(([place, word]) => place(word));
const env = { V: 'v  w', PATH: process.env.PATH };
const inBash = (all) =>
  execFileSync('bash', { input: all.map((one) => `${one}; echo\n`).join(''), env, encoding: 'utf8' }).split(
    '\n',
  );
const wanted = inBash(scripts);

t.test('to bash, a requoted script means what it did', async (t) => {
  t.strictSame(inBash(scripts.map(requoted)), wanted);
});

t.test(
  'bashkit runs no quoted substitution in a requoted script, and gets none wrong that it had right',
  async (t) => {
    const { Bash } = await loadBashkit();
    const printed = async (script) => (await new Bash({ env }).execute(script)).stdout;
    const hasRun = (text) => /(?<!echo( |><))R/.test(text);
    const seen = [];
    for (const [index, script] of scripts.entries())
      seen.push({
        script,
        right: wanted[index],
        before: await printed(script),
        after: await printed(requoted(script)),
      });
    t.strictSame(
      seen.filter(({ right, before, after }) => hasRun(after) || (before === right && after !== right)),
      [],
    );
    t.ok(
      seen.some(({ before }) => hasRun(before)),
      'bashkit still needs it',
    );
  },
);
