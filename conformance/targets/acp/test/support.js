import { fileURLToPath } from 'node:url';
import { loadSuite, resolveRuntime, runSuite, selectCases } from 'harness-spec/conformance';
import { stringify } from 'yaml';
import { fileWith } from '../../command-line/test/support.js';

export const AGENT = fileURLToPath(new URL('agent.js', import.meta.url));

/** The manifest of agent.js, with these variables added and these fields replaced. */
export const smallAgent = (env = {}, changes = {}) =>
  fileWith(
    stringify({
      name: 'small-agent',
      transport: 'acp',
      wires: ['openai-chat'],
      command: ['{{node}}', AGENT],
      env: {
        OPENAI_BASE_URL: '{{base_url}}',
        OPENAI_API_KEY: '{{api_key}}',
        OPENAI_MODEL: '{{model}}',
        ...env,
      },
      tool_prefix: 'host__',
      own_prompts: ['<context>'],
      roles: {
        read: { tool: 'read_file', arguments: { file_path: '{{path}}' } },
        edit: {
          tool: 'edit_file',
          arguments: { file_path: '{{path}}', old_text: '{{old}}', new_text: '{{new}}' },
        },
      },
      supported: ['approval.ask', 'portable.files', 'portable.sessions'],
      ...changes,
    }),
  );

export async function resultsOf(manifest, ...paths) {
  const cases = selectCases(loadSuite(paths.map((path) => `fixtures/${path}`)), { wire: ['openai-chat'] });
  return (await runSuite(cases, { launch: await resolveRuntime(manifest) })).results;
}
