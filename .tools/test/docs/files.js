// How a block that shows a file is told by its text, where it is saved, and the command that then loads it.
import { parse as parseToml } from 'smol-toml';
import { parse as parseYaml } from 'yaml';

const library = (entry, code) =>
  `node --input-type=module -e "import * as it from 'harness-spec/${entry}'; ${code}"`;
let mcpProfile;
let pack;

/** `lead` is the paragraph before the block. Gives nothing for a block of no known kind. */
export function fileOf({ lang, text }, lead) {
  if (lang === 'markdown') {
    if (/^kind:/m.test(text))
      return { path: 'memories/one.md', check: 'harness run Go. --memory-dir memories' };
    if (/SKILL\.md/.test(lead))
      return { path: 'skills/one/SKILL.md', check: 'harness run Go. --skills-dir skills' };
    return { path: 'agents/one.md', check: 'harness run Go. --delegate --agents-dir agents' };
  }
  const value = lang === 'toml' ? parseToml(text) : lang === 'json' ? JSON.parse(text) : parseYaml(text);
  if (lang === 'toml') {
    if (value.connection ?? value.url) {
      // A block without a connection shows what takes the place of the command in the profile before it.
      mcpProfile = value.connection
        ? value
        : { ...mcpProfile, command: undefined, pass_env: undefined, ...value };
      const profile = JSON.stringify({ ...mcpProfile, snapshot_sha256: '0'.repeat(64) });
      return {
        path: 'mcp.json',
        text: profile,
        check: library('schemas', "it.load('McpProfile', 'mcp.json')"),
      };
    }
    if (lead.includes('.harness/harness.toml'))
      return { path: '.harness/harness.toml', check: 'harness profiles trust' };
    return {
      path: 'typed/harness-spec/harness.toml',
      check: 'XDG_CONFIG_HOME=$PWD/typed harness profiles',
      settings: value,
    };
  }
  if (value.requirements)
    return { path: `fixtures/${value.id}.yaml`, check: `conformance run fixtures/${value.id}.yaml` };
  if (Array.isArray(value.model))
    return {
      path: 'replies.yaml',
      check: library('model', "await (await it.startModel('replies.yaml')).close()"),
    };
  if (value.cases?.[0]?.command) {
    const folder = pack ?? 'tracker';
    return { path: `${folder}/tests.yaml`, check: `hcp test ${folder}` };
  }
  if (value.command) return { path: 'agent.yaml', check: 'conformance validate agent.yaml' };
  if (value.roles ?? value.request_classes)
    return {
      path: 'declaration.json',
      text: JSON.stringify({ runtime: { name: 'mine', version: '1' }, supported: [], ...value }),
      check: library('schemas', "it.load('InitializeResult', 'declaration.json')"),
    };
  if (value.failures) return { path: 'shown.yaml', check: 'conformance validate shown.yaml' };
  if (value.hooks)
    return {
      path: 'hooks.yaml',
      check: library('runtime', "await it.loadHookFile('hooks.yaml', { workspace: '.' })"),
    };
  if (value.as_of) return { path: 'prices.json', check: 'harness run Go. --prices prices.json' };
  if (value.schema_version && value.id) {
    pack = value.id;
    return {
      path: `${pack}/surface.json`,
      check: `test -f ${pack}/HARNESS.md || cp search/HARNESS.md ${pack}`,
    };
  }
  if (value.schema_version) return { path: `${pack}/policy.json`, check: `hcp lint ${pack}` };
  if (value.mcpServers) {
    const [{ command, args }] = Object.values(value.mcpServers);
    return { path: 'host.json', check: [command, ...args].join(' ').replace(/ \/\S+/, ' .') };
  }
  const steps = Object.values(value.jobs ?? {}).flatMap((job) => job.steps);
  const action = steps.find(({ uses }) => uses?.endsWith('/harness-spec'));
  if (action)
    return {
      path: 'workflow.yaml',
      check: Object.keys(action.with)
        .map((input) => `grep -q '^  ${input}:' ${action.uses}/action.yml`)
        .join(' && '),
    };
}
