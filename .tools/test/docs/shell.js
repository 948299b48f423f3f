import { parse } from 'unbash';

/** The statements of an `sh` block, or of a `console` block with the output that it shows. */
export function statementsOf({ lang, text }) {
  if (lang === 'sh') return parse(text).commands.map(({ pos, end }) => ({ line: text.slice(pos, end) }));
  if (lang !== 'console') return [];
  return text
    .split(/^\$ /m)
    .slice(1)
    .map((part) => part.split('\n'))
    .map(([line, ...shown]) => ({ line, shown }));
}

/** The words of each command, and of each that is quoted as another's argument. */
export function commandsIn(line) {
  const commands = [];
  JSON.stringify(parse(line), (_, node) => {
    if (node?.type === 'Command' && node.name)
      commands.push([node.name, ...node.suffix].map(({ value }) => value));
    return node;
  });
  const quoted = commands.flat().filter((word) => /^(conformance|harness|hcp) /.test(word));
  return [...commands, ...quoted.flatMap(commandsIn)];
}

/** Times vary, and so does which case kills a mutant first. */
const steady = (line) =>
  line
    .replace(/\b[\d.]+ m?s\b/g, 'TIME')
    .replace(/^ {4}[\w-]+\/[\w-]+: .*/, 'CASE')
    .trimEnd();

/** The first shown line that the output lacks, in that order. A page may leave lines out. */
export function firstMissing(shown, output) {
  const printed = output.split('\n').map(steady);
  let next = 0;
  return shown.find((line) => {
    if (['', '...'].includes(line.trim())) return false;
    next = printed.indexOf(steady(line), next) + 1;
    return next === 0;
  });
}
