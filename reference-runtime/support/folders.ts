import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';

/** The XDG homes on every platform, as is usual for a developer's tools. That standard says to ignore a relative one. */
function xdgFolder(variable: string, fallback: string): string {
  const named = process.env[variable];
  return join(named && isAbsolute(named) ? named : join(homedir(), fallback), 'harness-spec');
}

export const configFile = (): string => join(xdgFolder('XDG_CONFIG_HOME', '.config'), 'harness.toml');

export const stateFolder = (): string => xdgFolder('XDG_STATE_HOME', '.local/state');

export const dataFolder = (): string => xdgFolder('XDG_DATA_HOME', '.local/share');

export const repositoryFile = (workspace: string): string => join(workspace, '.harness', 'harness.toml');

/** A path as written in a settings file, where no shell expands `~`. */
export const pathFrom = (folder: string, written: string): string =>
  written.startsWith('~/') ? join(homedir(), written.slice(2)) : resolve(folder, written);
