import { existsSync } from 'node:fs';
import { type Command, Option } from 'commander';
import { InputError } from '../../../schemas/load/diagnostic.js';
import { collect } from '../../../schemas/support/command.js';
import { adapterNamed, adapterNames } from '../../targets/protocol/adapter-folders.js';
import { type Language, writeStarter } from '../../targets/starters/write-starter.js';
import { duration, printJson } from '../common/options.js';
import { addRuntimeOptions } from '../common/runtime-options.js';
import { usageError } from '../common/usage-error.js';
import type { DoctorFlags } from './doctor-action.js';
import type { InitFlags } from './init-acp-action.js';

async function listAdapters({ json }: { readonly json?: boolean }): Promise<void> {
  const { cacheFolderOf } = await import('../../targets/protocol/adapter-packages.js');
  const adapters = adapterNames()
    .map(adapterNamed)
    .map((adapter) => {
      const { name, description, dependencies, node, python } = adapter;
      const cached = cacheFolderOf(adapter);
      return {
        name,
        description,
        packages: dependencies,
        node,
        python,
        installed_in: existsSync(cached) ? cached : undefined,
      };
    });
  if (json) return printJson(adapters);
  const width = Math.max(...adapters.map(({ name }) => name.length));
  for (const { name, description, installed_in } of adapters)
    console.log(`${name.padEnd(width)}  ${description}${installed_in ? ' (installed)' : ''}`);
}

async function installAdapters(names: readonly string[]): Promise<void> {
  const { installedPackages } = await import('../../targets/protocol/adapter-packages.js');
  for (const adapter of (names.length > 0 ? names : adapterNames()).map(adapterNamed)) {
    try {
      console.log(`${adapter.name} is installed in ${await installedPackages(adapter)}`);
    } catch (error) {
      // Without names, an adapter that needs micromamba must not stop the others from being installed.
      if (
        names.length > 0 ||
        !(error instanceof InputError) ||
        error.diagnostics[0]?.code !== 'no-micromamba'
      )
        throw error;
      console.error(`warning: ${error.message}`);
    }
  }
}

function initStarter(folder: string, language: Language): void {
  const names = writeStarter(language, folder);
  if (language === 'python-charts') {
    const scope = 'It runs the charts, and performs no effect. README.md lists what is left for spec.loop.';
    console.log(
      `Wrote ${names.join(', ')} into ${folder}.\n${scope} Next, in that folder:\n\n  python3 run_vectors.py`,
    );
    return;
  }
  const runtime = language !== 'typescript' ? 'python3 adapter.py' : 'node --import tsx adapter.ts';
  const next = [
    ...(language === 'typescript' ? ['npm install'] : []),
    `conformance doctor --runtime "${runtime}"`,
    `conformance run --runtime "${runtime}" --fail-on bug`,
  ];
  console.log(`Wrote ${names.join(', ')} into ${folder}. Next, in that folder:\n\n  ${next.join('\n  ')}`);
}

async function init(
  words: readonly string[],
  flags: InitFlags & { readonly language?: Language },
): Promise<void> {
  if (flags.acp) return (await import('./init-acp-action.js')).initAcpAction(words, flags);
  const [folder = 'my-adapter', ...more] = words;
  if (flags.language && more.length === 0) return initStarter(folder, flags.language);
  throw usageError(
    flags.language ? 'a starter goes into one folder' : 'init needs --language or --acp',
    'Use "conformance init --language typescript|python [FOLDER]", or "conformance init --acp -- COMMAND".',
  );
}

export function addAdapterCommands(program: Command): void {
  program
    .command('init')
    .description('write a working adapter around an example loop, or draft the manifest of an ACP agent')
    .argument(
      '[folder...]',
      "where to write the starter (default: my-adapter); with --acp, the agent's command, after --",
    )
    .addOption(
      new Option('--language <name>', 'the language of the starter')
        .choices(['typescript', 'python', 'python-asyncio', 'python-charts'])
        .conflicts(['acp', 'env', 'file', 'authMethod', 'out', 'timeout']),
    )
    .optionsGroup('For an agent that speaks the Agent Client Protocol:')
    .option('--acp', 'probe the agent, and draft its manifest')
    .option(
      '--env <name=value>',
      'a variable that it needs, such as URL={{base_url}}; may be repeated',
      collect,
    )
    .option(
      '--file <place=file>',
      'a file that it needs in its home, such as .agent/config.json=config.json; may be repeated',
      collect,
    )
    .option('--auth-method <id>', 'what to send in "authenticate", if it insists on that')
    .option('--out <file>', 'where to write the manifest (default: agent.yaml)')
    .option('--timeout <time>', 'for one probe (default: 60s)', duration)
    .action(init);
  const doctor = program
    .command('doctor')
    .description("check an adapter's or a manifest's wiring step by step, and say what to fix");
  addRuntimeOptions(doctor)
    .option('--timeout <time>', 'for one step (default: 20s)', duration)
    .option('--json', 'print JSON')
    .action(async (flags: DoctorFlags) => (await import('./doctor-action.js')).doctorAction(flags));
  program
    .command('adapters')
    .description("list the adapters for other people's runtimes")
    .option('--json', 'print JSON')
    .action(listAdapters);
  program
    .command('install')
    .description("install adapters' runtimes now, so that later runs need no network")
    .argument('[adapters...]', 'their names (default: all)')
    .action(installAdapters);
  program
    .command('reproduce')
    .description("show a runtime's known faults with that runtime alone; exits 1 if one does not show")
    .argument('<adapter>', 'its name, or NAME@FOLDER for your own copy of the runtime')
    .argument('[faults...]', "scripts in the adapter's reproduce folder (default: all)")
    .option('--list', 'run nothing; name the cases that each script stands for')
    .action(async (adapter: string, faults: string[], flags: { list?: boolean }) =>
      (await import('./reproduce-action.js')).reproduceAction(adapter, faults, flags),
    );
}
