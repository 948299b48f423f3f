import { join } from 'node:path';
import { loadAgents, loadMemories, loadPlugin, loadSkills } from 'harness-spec/runtime';
import t from 'tap';

const file = (matter, body = 'Step one.\n\n---\nStep two.') => `---\n${matter}\n---\n${body}\n`;
const skill = (text) => ({ release: { 'SKILL.md': text } });
const BODY = 'Step one.\n\n---\nStep two.';

const FORMATS = {
  skill: {
    text: file('name: release\ndescription: Cuts a release'),
    read: (t, text) => loadSkills([t.testdir(skill(text))]),
    value: { name: 'release', description: 'Cuts a release', body: BODY },
  },
  agent: {
    text: file('description: Reads\ntools: [Read, Grep]'),
    read: (t, text) => loadAgents([t.testdir({ 'reader.md': text })]),
    value: { name: 'reader', description: 'Reads', instructions: BODY, tools: ['file_read', 'search'] },
  },
  memory: {
    text: file('kind: fact\nsummary: It is so'),
    read: (t, text) => loadMemories(t.testdir({ 'so.md': text })),
    value: { id: 'so', kind: 'fact', summary: 'It is so', body: BODY },
  },
};
const SAVINGS = {
  'as it is': (text) => text,
  'with a byte-order mark': (text) => `\uFEFF${text}`,
  'with CRLF': (text) => text.replaceAll('\n', '\r\n'),
  'with blank lines': (text) =>
    `\n\n${text.replace(/---\n/, '---\n\n').replace('---\nStep', '---\n\n\nStep')}\n\n`,
  'with tabs after its colons and fence': (text) => text.replaceAll(': ', ':\t').replace('---', '---\t'),
  'with capital keys': (text) => text.replace(/^\w+:/gm, (key) => key.toUpperCase()),
};

for (const [format, { text, read, value }] of Object.entries(FORMATS)) {
  for (const [how, save] of Object.entries(SAVINGS))
    t.test(`a file of one ${format} reads the same ${how}`, async (t) =>
      t.strictSame(read(t, save(text)), [value]),
    );
}

const FAULTS = [
  ['skill', 'Just text.', /SKILL\.md:1: the file has no front matter/],
  ['skill', '---\ndescription: x\n', /never ends/],
  ['skill', file('name: release'), /description/],
  ['skill', file('description: x\nmetadata:\n\tversion: 1'), /SKILL\.md:4:.*Indent with spaces/s],
  ['skill', file('description: Use when: due'), /SKILL\.md:2:.*in quotes/s],
  ['skill', file('description:\u00A0x'), /SKILL\.md:2:.*no-break space/s],
  ['agent', file('description: x\ntools: []'), /reader\.md:3: the list of tools is empty/],
  ['agent', file('description: x\ntools:'), /reader\.md:3:.*tools/],
  ['agent', file('description: x\ntools: [Raed]'), /no tool "Raed".*Did you mean "Read"/s],
  ['agent', file('description: x\ntool: [Read]'), /Did you mean "tools"/],
  ['agent', file('description: x\ndisallowedTools: [Write]'), /disallowedTools/],
  ['memory', file('kind: fact\nsummary: x\ntrust: reviewed'), /so\.md:4:.*unreviewed/s],
  ['memory', file('kind: fact\nsummary: x\nsupersedes: gone'), /so\.md:4:.*"gone"/],
  ['memory', file('kind: fact\nsummary: x', 'a\u202Eb'), /U\+202E in its body/],
];
for (const [format, text, message] of FAULTS) {
  t.test(`a faulty ${format} is refused with ${message.source}`, async (t) => {
    t.throws(() => FORMATS[format].read(t, text), { name: 'InputError', message });
  });
}

t.test(
  'of two skills with one name the first is kept, and one that is not for the model is left out',
  async (t) => {
    const root = t.testdir({
      one: { ...skill(file('description: First')), 'README.md': 'About', empty: {} },
      two: {
        ...skill(file('description: Second')),
        wipe: { 'SKILL.md': file('description: x\ndisable-model-invocation: true') },
      },
    });
    t.strictSame(loadSkills([join(root, 'one'), join(root, 'two')]), [
      { name: 'release', description: 'First', body: BODY },
    ]);
    t.throws(() => loadSkills([join(root, 'three')]), /three: no such directory/);
    t.throws(() => loadSkills([join(root, 'one', 'release')]), /Name the directory above it/);
  },
);

t.test("a plugin's skills and agents carry its name", async (t) => {
  const root = t.testdir({
    '.claude-plugin': { 'plugin.json': '{"name": "ops", "version": "1.0.0"}' },
    skills: skill(file('description: Cuts')),
    agents: {
      'critic.md': file(
        'description: Finds\ntools: Read, bash, my_tool\nmodel: inherit\ncolor: red',
        'Look.',
      ),
    },
  });
  t.strictSame(loadPlugin(root), {
    name: 'ops',
    skills: [{ name: 'ops:release', description: 'Cuts', body: BODY }],
    agents: [
      {
        name: 'ops:critic',
        description: 'Finds',
        instructions: 'Look.',
        tools: ['file_read', 'run', 'my_tool'],
      },
    ],
  });
});
