import { chapters, charts, requirements } from 'harness-spec/spec';
import t from 'tap';
import { globSync } from 'tinyglobby';
import { drawChart } from '#dist/conformance/authoring/readable-spec/diagram.js';
import { llmsFiles } from '#dist/conformance/authoring/readable-spec/llms.js';
import { writeCondition } from '#dist/conformance/authoring/readable-spec/notation.js';
import { specPages } from '#dist/conformance/authoring/readable-spec/spec-pages.js';
import { outline } from '#dist/conformance/authoring/state-space/outline.js';
import { problemsWith } from '#dist/schemas/load/validate.js';
import { transitionsOf } from '#dist/spec/kit/define.js';

const fixtures = [
  { id: 'a/written', title: 'One', requirements: ['APPROVAL-2'], file: 'fixtures/a/written.yaml' },
  { id: 'generated/b', title: 'Two', requirements: ['APPROVAL-2'], file: 'fixtures/generated/b.yaml' },
];
const pages = await specPages({ version: '1.0', chapters, charts, fixtures });
// Finding the runs takes seconds, so these are the published ones.
for (const path of globSync('vectors/*.json', { cwd: 'docs/spec' })) pages.set(path, '');
const markdown = new Map([...pages].filter(([path]) => path.endsWith('.md')));
const chart = (name) => charts.find((each) => each.name === name);
const count = (text, pattern) => text.match(pattern)?.length ?? 0;

function anchorsIn(text) {
  const headings = [...text.matchAll(/^#+ (.+)/gm)].map(([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
  return [...headings, ...[...text.matchAll(/<a id="([^"]+)"/g)].map(([, id]) => id)];
}

t.test('every link between the pages leads to a file and to one place in it', async (t) => {
  const anchors = new Map([...markdown].map(([path, text]) => [path, anchorsIn(text)]));
  const targets = [...markdown.values()].flatMap((text) => [...text.matchAll(/\]\((\w[^)#]*)#?([^)]*)\)/g)]);
  const broken = targets.filter(
    ([, file, anchor]) =>
      !pages.has(file) || (anchor && anchors.get(file).filter((each) => each === anchor).length !== 1),
  );
  t.ok(targets.length > requirements.size);
  t.same(
    broken.map(([whole]) => whole),
    [],
  );
});

t.test('a requirement links to its transitions and fixtures, and the checklist has each once', async (t) => {
  const section = /### APPROVAL-2\n.*?(?=\n### )/s.exec(pages.get('approvals.md'))[0];
  t.match(section, '(tools.md#tool-call-approving-approval-refused)');
  t.match(section, 'Fixtures: [a/written](../../fixtures/a/written.yaml); 1 generated');
  t.equal(count(pages.get('checklist.md'), /^- \[ \]/gm), requirements.size);
});

t.test("each pack role's checklist quotes its requirements, and the runtime's has them all", async (t) => {
  const ofPacks = chapters.find(({ name }) => name === 'packs').requirements;
  t.equal(count(pages.get('checklist-pack-runtime.md'), /^- \[ \]/gm), ofPacks.length);
  t.match(pages.get('checklist-pack-author.md'), requirements.get('PACK-3').statement);
  t.match(pages.get('checklist-pack-host.md'), requirements.get('EXEC-7').statement);
  t.notMatch(pages.get('checklist-pack-host.md'), '[PACK-3]');
});

t.test('charts.json is the charts, in their schema', async (t) => {
  const exported = JSON.parse(pages.get('charts.json'));
  t.same(problemsWith('Charts', exported), []);
  t.same(exported.charts, JSON.parse(JSON.stringify(charts)));
});

t.test('each diagram shows every transition, and fits one screen', async (t) => {
  for (const each of charts) {
    const svg = pages.get(`diagrams/${each.name}.svg`);
    const [width, height] = /width="(\d+)" height="(\d+)"/.exec(svg).slice(1).map(Number);
    t.ok(width <= 1600 && height <= 1000, `${each.name} is ${width} by ${height}`);
    t.equal(count(svg, /→|\sstays\s/g), transitionsOf(each.config).length);
    const states = outline(each);
    const lost = states
      .flatMap(({ exits }) => exits)
      .filter(({ to }) => to && !states.some(({ path }) => path === to));
    t.same(lost, []);
  }
});

t.test('only the given transitions are highlighted', async (t) => {
  const lit = async (ids) => count(await drawChart(chart('approval'), ids), /fill="#ffe2b8"/g) / 2;
  t.equal(await lit(['loop.running:cancel']), 0);
  t.equal(await lit(['approval.asking:approval.failed', 'approval.required:always']), 2);
});

t.test('a chart that no chapter explains gets a page, and its words stay text', async (t) => {
  const exit = { id: 'odd.a:<b>', target: 'z', actions: [], meta: { requirements: [] } };
  const states = { a: { on: { '<b>&|': [exit] } }, z: { type: 'final' } };
  const odd = {
    name: 'odd',
    guards: {},
    actions: {},
    config: { description: 'A <i>', initial: 'a', states },
  };
  const made = await specPages({ version: '1.0', chapters: [], charts: [odd], fixtures: [] });
  t.match(made.get('diagrams/odd.svg'), '&lt;b&gt;&amp;|');
  t.match(made.get('other-charts.md'), 'A \\<i>');
  t.match(made.get('other-charts.md'), '`<b>&\\|`');
});

t.test('a guard is written with brackets around each inner combination', async (t) => {
  const is = (test, ...of) => ({ test, of });
  const either = { combine: 'any', of: [is('isSet', { event: 'code' }), is('exceeds', { context: 'n' }, 2)] };
  const guard = {
    combine: 'all',
    of: [either, { combine: 'none', of: [is('isTrue', { context: 'done' })] }],
  };
  t.equal(writeCondition(guard), '(event.code is set or n > 2) and not (done)');
});

t.test('llms.txt lists each page with its first sentence, and llms-full.txt has their text', async (t) => {
  const manual = new Map([['guide.md', '# Guide\n\nRead [this](x.md)\nfirst. Then that.\n']]);
  const files = llmsFiles('A spec.', markdown, manual);
  t.match(files.get('llms.txt'), /^# Harness Spec\n\n> A spec\.\n/);
  t.match(files.get('llms.txt'), '- [Guide](guide.md): Read this first.\n');
  t.match(files.get('llms-full.txt'), 'Then that.');
  t.equal(count(files.get('llms-full.txt'), /^### [A-Z]+-\d+$/gm), requirements.size);
});
