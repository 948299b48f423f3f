// A repository's profile may be anyone's, so it applies only if the operator trusted it and it has not changed since.
import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import type { HarnessProfile } from '../../../schemas/generated/index.js';
import { digestOf } from '../../../schemas/load/canonical.js';
import { load } from '../../../schemas/load/load.js';
import { loadToml } from '../../../schemas/load/load-toml.js';
import { writeWhole } from '../../../schemas/support/write-whole.js';
import { repositoryFile, stateFolder } from '../../support/folders.js';

export type RepositoryProfile =
  | { readonly state: 'absent' | 'untrusted' | 'changed' }
  | { readonly state: 'trusted'; readonly profile: HarnessProfile };

const trustFile = (): string => join(stateFolder(), 'trust.json');

const trustedDigests = (): Record<string, string> =>
  existsSync(trustFile()) ? load('HarnessTrust', trustFile()).value.workspaces : {};

const readProfile = (workspace: string): HarnessProfile =>
  loadToml('HarnessRepositoryConfig', repositoryFile(workspace)).value.default ?? {};

export function repositoryProfile(workspace: string): RepositoryProfile {
  if (!existsSync(repositoryFile(workspace))) return { state: 'absent' };
  const digest = trustedDigests()[workspace];
  if (digest === undefined) return { state: 'untrusted' };
  const profile = readProfile(workspace);
  return digestOf(profile) === digest ? { state: 'trusted', profile } : { state: 'changed' };
}

function record(workspace: string, digest: string | undefined): void {
  const workspaces = { ...trustedDigests(), [workspace]: digest };
  mkdirSync(stateFolder(), { recursive: true, mode: 0o700 });
  writeWhole(trustFile(), `${JSON.stringify({ version: 1, workspaces }, null, 2)}\n`, 0o600);
}

export function trust(workspace: string): HarnessProfile {
  const profile = readProfile(workspace);
  record(workspace, digestOf(profile));
  return profile;
}

/** Returns whether it had been trusted. */
export function untrust(workspace: string): boolean {
  if (trustedDigests()[workspace] === undefined) return false;
  record(workspace, undefined);
  return true;
}
