// The documentation for a language model to read: an index in the llms.txt form, and the whole text.
import { link } from './markdown.js';
import { BANNER } from './spec-pages.js';

/** Markdown by its path under docs/. */
type Pages = ReadonlyMap<string, string>;

const titleOf = (text: string): string | undefined => /^# (.+)/m.exec(text)?.[1];

/** The first sentence under the title. Its links would be wrong from another folder, so only their words stay. */
function summaryOf(text: string): string {
  const paragraph = /^# .+\n+([\w`[].*(?:\n.+)*)/m.exec(text)?.[1] ?? '';
  const words = paragraph.replace(/\s+/g, ' ').replace(/\[([^\]]*)\]\([^)]*\)/g, '$1');
  return words.split(/(?<=\.) /)[0] ?? '';
}

function listed(pages: Pages): string {
  return [...pages]
    .map(
      ([path, text]) =>
        `- ${[link(titleOf(text) ?? path, path), summaryOf(text)].filter(Boolean).join(': ')}`,
    )
    .join('\n');
}

export function llmsFiles(description: string, spec: Pages, manual: Pages): Map<string, string> {
  const head = `# Harness Spec\n\n> ${description}\n`;
  const index = [
    head,
    `## Specification\n\n${listed(spec)}\n`,
    `## Manual\n\n${listed(manual)}\n`,
    '## Optional\n',
    `- ${link('Charts', 'spec/charts.json')}: Every statechart as JSON.`,
    `- ${link('Everything', 'llms-full.txt')}: All the pages above in one file.\n`,
  ];
  const whole = [...spec, ...manual].map(
    ([path, text]) =>
      `<!-- docs/${path} -->\n${text.replace(BANNER, '').replace(/<a id="[^"]*"><\/a>/g, '')}`,
  );
  return new Map([
    ['llms.txt', index.join('\n')],
    ['llms-full.txt', [head, ...whole].join('\n')],
  ]);
}
