// A sample of each kind of file that a person writes, and the product's own way to read it.
import { copyFileSync, existsSync, readFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { loadSuite } from 'harness-spec/conformance';
import { loadAgents, loadMemories, loadPlugin, loadSkills } from 'harness-spec/runtime';
import { InputError, load } from 'harness-spec/schemas';
import { readBaseline } from '#dist/conformance/reporting/baseline/baseline-file.js';
import { loadManifest } from '#dist/conformance/targets/manifest/load-manifest.js';
import { instructionLayers } from '#dist/reference-runtime/agent/instructions.js';
import { runSettings } from '#dist/reference-runtime/agent/run-settings.js';
import { loadToml } from '#dist/schemas/load/load-toml.js';
import { lintPack } from '#dist/schemas/packs/read-pack.js';

const PACK = 'fixtures/packs/gold/gated-write';
const PACK_FILES = ['surface.json', 'policy.json', 'HARNESS.md'];
const json = (value) => `${JSON.stringify(value, null, 2)}\n`;
const above = (file) => dirname(dirname(file));

function readPack(file) {
  const missing = PACK_FILES.filter(
    (name) => name !== basename(file) && !existsSync(join(dirname(file), name)),
  );
  for (const name of missing) copyFileSync(join(PACK, name), join(dirname(file), name));
  const { pack, problems } = lintPack(dirname(file));
  if (!pack) throw new InputError(problems);
  return pack;
}

export const FORMATS = {
  fixture: {
    path: 'case.yaml',
    text: `id: probe/one
title: A call runs
capability: core
requirements: [LOOP-7]
given:
  tools:
    look: { risk: low }
model:
  - call: { look: { at: café } }
  - say: Done.
then:
  stop: completed
`,
    read: (file) => loadSuite([file])[0].value,
  },
  manifest: {
    path: 'manifest.yaml',
    text: readFileSync('conformance/targets/command-line/test/agent.yaml', 'utf8'),
    read: (file) => loadManifest(file).value,
  },
  baseline: {
    path: 'baseline.yaml',
    text: `version: 1
fixtures:
  - loop/one
capabilities:
  - core
failures:
  - id: loop/one
    wire: openai-chat
    requirement: LOOP-7
    note: Known
`,
    read: (file) => ({ ...readBaseline(file), text: undefined }),
  },
  'parity contract': {
    path: 'contract.yaml',
    text: readFileSync('conformance/reporting/parity/contract.yaml', 'utf8'),
    read: (file) => load('ParityContract', file).value,
  },
  'hook file': {
    path: 'hooks.yaml',
    text: 'version: 1\nhooks:\n  - on: before-call\n    tools: [run]\n    command: [check, "é"]\n',
    read: (file) => load('HookFile', file).value,
  },
  'rate card': {
    path: 'prices.json',
    text: json({
      source: 'price list',
      as_of: '2026-02-28',
      models: { m: { input_usd_per_mtok: 1.25, cached_input_usd_per_mtok: 0.5, output_usd_per_mtok: 10 } },
    }),
    read: (prices) => runSettings({ prices }).prices,
  },
  'output schema': {
    path: 'answer.json',
    text: json({ type: 'object', properties: { total: { type: 'number' } }, required: ['total'] }),
    read: (outputSchema) => runSettings({ outputSchema }).output_schema,
    isOpen: true,
  },
  'pack surface': {
    path: 'surface.json',
    text: readFileSync(`${PACK}/surface.json`, 'utf8'),
    read: readPack,
  },
  'pack policy': { path: 'policy.json', text: readFileSync(`${PACK}/policy.json`, 'utf8'), read: readPack },
  'pack skill': { path: 'HARNESS.md', text: readFileSync(`${PACK}/HARNESS.md`, 'utf8'), read: readPack },
  plugin: {
    path: '.claude-plugin/plugin.json',
    text: json({ name: 'kit', description: 'Tools' }),
    read: (file) => loadPlugin(above(file)),
  },
  'settings file': {
    path: 'harness.toml',
    text: `[default]
model = "big"

[providers.own]
base-url = "https://example.com/v1"
wire = "openai-chat"

[[profiles]]
name = "fix"
write = true
approve-up-to = "medium"
max-turns = 40
`,
    read: (file) => loadToml('HarnessConfig', file).value,
  },
  'MCP profile': {
    path: 'files.toml',
    text: `version = 1
connection = "files"
command = ["server", "/srv/notes"]
snapshot_sha256 = "${'a'.repeat(64)}"

[[tools]]
remote = "read"
description = "Reads one note."
risk = "low"
mutates = false
`,
    read: (file) => loadToml('McpProfile', file).value,
  },
  skill: {
    path: 'release/SKILL.md',
    text: '---\nname: release\ndescription: Cuts a release\ndisable-model-invocation: false\n---\nTag it.\n',
    read: (file) => loadSkills([above(file)]),
  },
  agent: {
    path: 'reader.md',
    text: '---\ndescription: Reads\ntools: [Read, Grep]\n---\nRead it.\n',
    read: (file) => loadAgents([dirname(file)]),
  },
  memory: {
    path: 'orders.md',
    text: '---\nkind: fact\nsummary: It is so\n---\nAs agreed.\n',
    read: (file) => loadMemories(dirname(file)),
  },
  'context file': {
    path: 'notes.txt',
    text: 'Use tabs.\nWrite café so.\n',
    read: (file) =>
      instructionLayers({ settings: { instructionsFile: file }, workspace: dirname(file) }).texts[1],
  },
};
