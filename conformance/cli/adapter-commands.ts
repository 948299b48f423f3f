import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { adapterNamed, adapterNames } from '../runner/adapter-folders.js';
import { printJson } from './options.js';

async function listAdapters({ json }: { readonly json?: boolean }): Promise<void> {
  const { cacheFolderOf } = await import('../runner/adapter-packages.js');
  const adapters = adapterNames()
    .map(adapterNamed)
    .map((adapter) => {
      const { name, description, dependencies } = adapter;
      const cached = cacheFolderOf(adapter);
      return {
        name,
        description,
        packages: dependencies,
        installed_in: existsSync(cached) ? cached : undefined,
      };
    });
  if (json) return printJson(adapters);
  const width = Math.max(...adapters.map(({ name }) => name.length));
  for (const { name, description, installed_in } of adapters)
    console.log(`${name.padEnd(width)}  ${description}${installed_in ? ' (installed)' : ''}`);
}

async function installAdapters(names: readonly string[]): Promise<void> {
  const { installedPackages } = await import('../runner/adapter-packages.js');
  for (const adapter of (names.length > 0 ? names : adapterNames()).map(adapterNamed))
    console.log(`${adapter.name} is installed in ${await installedPackages(adapter)}`);
}

export function addAdapterCommands(program: Command): void {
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
    .action(async (adapter: string, faults: string[]) =>
      (await import('./reproduce-action.js')).reproduceAction(adapter, faults),
    );
}
