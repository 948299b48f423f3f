import { readFileSync } from 'node:fs';
import t from 'tap';
import { globSync } from 'tinyglobby';
import { parse } from 'yaml';
import { brokenLinks, MANUAL, PAGES, tokensOf } from './markdown.js';
import { commandsIn, statementsOf } from './shell.js';

// Another test holds this record to the real commands.
const surface = parse(readFileSync('.tools/surface/recorded/commands.yaml', 'utf8'));
const { scripts, bin } = JSON.parse(readFileSync('package.json', 'utf8'));
const keys = Object.keys(surface);
const flagsOf = (command) =>
  keys
    .filter((key) => key.startsWith(`${command}.`) && key.includes('.-'))
    .flatMap((key) => [key.split('.').at(-1), ...surface[key].filter((trait) => trait.startsWith('-'))]);

/** The words of a command line that name no subcommand, flag, value of a flag or npm script. */
function unknownIn(words) {
  const [program, ...rest] = words[0] === 'npx' ? words.slice(1) : words;
  if (program === 'npm') return rest[0] === 'run' && !(rest[1] in scripts) ? [rest[1]] : [];
  if (!(program in bin)) return [];
  let command = program;
  while (!rest[0]?.startsWith('-') && `${command}.${rest[0]}` in surface) command += `.${rest.shift()}`;
  const own = rest.includes('--') ? rest.slice(0, rest.indexOf('--')) : rest;
  return own.filter((word, index) => {
    if (/^--?[a-z]/.test(word)) return ![...flagsOf(command), '--help'].includes(word.split('=')[0]);
    if (!/^[a-z-]+$/.test(word)) return false;
    const traits = surface[`${command}.${own[index - 1]}`] ?? [];
    if (traits.includes('only listed values')) return !traits.includes(`=${word}`);
    return index === 0 && !(`${command}.1` in surface);
  });
}

t.test('every relative link and anchor leads somewhere', async (t) => {
  t.same(brokenLinks('.', [...PAGES, 'reports/*.md']), []);
});

t.test('every command that a page shows or mentions exists, with its flags', async (t) => {
  t.same(unknownIn(['harness', 'run', '--wire', 'morse', '--nope']), ['morse', '--nope']);
  for (const page of globSync(MANUAL)) {
    const blocks = tokensOf(page, 'code')
      .flatMap(statementsOf)
      .map(({ line }) => line);
    const mentions = tokensOf(page, 'codespan')
      .map(({ text }) => text)
      .filter((text) => /^(npx )?(conformance|harness|hcp|npm) /.test(text));
    const unknown = [...blocks, ...mentions].flatMap((line) =>
      commandsIn(line)
        .flatMap(unknownIn)
        .map((word) => `${word} in: ${line}`),
    );
    t.same(unknown, [], page);
  }
});
