// `conformance init --acp`, as a user types it.
import { existsSync, readFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { execa } from 'execa';
import t from 'tap';
import { parse } from 'yaml';
import { guessRoles } from '#dist/conformance/targets/drafting/guess-roles.js';
import { AGENT } from '../../acp/test/support.js';

const MAIN = resolve('dist/conformance/cli/main.js');
const inFolder =
  (cwd) =>
  (...words) =>
    execa(process.execPath, [MAIN, ...words], { cwd, reject: false, all: true });

t.setTimeout(600_000);

t.test('the draft of an agent that reads the usual variables passes the doctor as it is', async (t) => {
  const folder = t.testdir();
  const conformance = inFolder(folder);
  const init = await conformance('init', '--acp', '--', 'node', relative(folder, AGENT));
  t.equal(init.exitCode, 0, init.all);
  t.hasStrict(parse(readFileSync(join(folder, 'agent.yaml'), 'utf8')), {
    name: 'small-agent',
    runtime_version: '1.2.3',
    wires: ['openai-chat'],
    command: ['node', AGENT],
    tool_prefix: 'host__',
    own_prompts: ['<context>'],
    roles: {
      edit: {
        tool: 'edit_file',
        arguments: { file_path: '{{path}}', old_text: '{{old}}', new_text: '{{new}}' },
      },
    },
    supported: ['approval.ask', 'portable.mcp', 'portable.sessions', 'portable.files'],
  });
  const doctor = await conformance('doctor', '--runtime', 'agent.yaml');
  t.equal(doctor.exitCode, 0, doctor.all);
  t.match(
    doctor.stdout,
    /portable.commands is not judged \(if it runs commands, add it to "supported", and shell to "roles"\)/,
  );
  t.match(await conformance('init', '--acp', '--', 'node', AGENT), { exitCode: 2, all: /would overwrite/ });
});

t.test('what the probe cannot settle is left as a note, and a wrong command writes nothing', async (t) => {
  const folder = t.testdir();
  const conformance = inFolder(folder);
  for (const [words, complaint] of [
    [[], /needs the agent's command/],
    [['--', 'node agent.js'], /Leave out the quotes/],
    [['--', 'node', '-p', '1'], /does not serve ACP: the agent exited with code 0/],
  ])
    t.match(await conformance('init', '--acp', ...words), { exitCode: 2, all: complaint });
  t.notOk(existsSync(join(folder, 'agent.yaml')));

  const unreached = await conformance(
    'init',
    '--acp',
    '--env',
    'OTHER_URL={{base_url}}',
    '--',
    'node',
    AGENT,
  );
  t.match(unreached, { exitCode: 0, stdout: /To do: No request reached the model/ });
});

t.test('an agent that reads only a file is diagnosed, and is drafted once it has that file', async (t) => {
  const folder = t.testdir({
    'settings.json': '\uFEFF{"url": "{{base_url}}"}\r\n',
    // With no settings it writes the default ones, and asks its proxy for the way to its usual provider.
    'agent.mjs': `
      import { existsSync, readFileSync, writeFileSync } from 'node:fs';
      import { request } from 'node:http';
      const file = process.env.HOME + '/models.json';
      if (!existsSync(file)) writeFileSync(file, '{}');
      process.env.OPENAI_BASE_URL = JSON.parse(readFileSync(file)).url;
      console.error('No provider is set up.');
      if (process.env.HTTPS_PROXY)
        await new Promise((done) =>
          request(process.env.HTTPS_PROXY, { method: 'CONNECT', path: 'provider.invalid:443' }).on('connect', done).end());
      await import(${JSON.stringify(pathToFileURL(AGENT))});`,
  });
  const conformance = inFolder(folder);
  const command = ['--', 'node', 'agent.mjs'];
  const init = await conformance('init', '--acp', ...command);
  const doctor = await conformance('doctor', '--runtime', 'agent.yaml');
  t.equal(doctor.exitCode, 1);
  for (const { stdout } of [init, doctor])
    t.match(
      stdout,
      /connect to provider.invalid\.\s+It .* in its home: models.json\..*No provider is set up/s,
    );

  const again = ['init', '--acp', '--out', 'second.yaml'];
  t.match(await conformance(...again, '--file', 'settings.json', ...command), {
    exitCode: 2,
    all: /PLACE=FILE/,
  });
  const variables = ['--env', 'OPENAI_API_KEY={{api_key}}', '--env', 'OPENAI_MODEL={{model}}'];
  await conformance(...again, ...variables, '--file', '~/models.json=settings.json', ...command);
  t.hasStrict(parse(readFileSync(join(folder, 'second.yaml'), 'utf8')), {
    files: { 'models.json': { url: '{{base_url}}' } },
    tool_prefix: 'host__',
  });
});

t.test('no role is guessed for a tool that needs a value which cannot be made up', async (t) => {
  const tool = (...required) => ({
    properties: Object.fromEntries(required.map((name) => [name, { type: 'string' }])),
    required,
  });
  const offered = {
    Bash: tool('command', 'description'),
    task: tool('prompt', 'agent_type'),
    todo_write: tool('content'),
  };
  t.strictSame(Object.keys(guessRoles(new Map(Object.entries(offered)))), ['shell']);

  const properties = {
    path: { type: 'string' },
    edits: { type: 'array', items: tool('oldText', 'newText') },
  };
  t.strictSame(
    guessRoles(new Map([['edit', { properties, required: ['path', 'edits'] }]])).edit.arguments,
    { path: '{{path}}', edits: [{ oldText: '{{old}}', newText: '{{new}}' }] },
    'but an item of a list can be filled in',
  );
});
