import { realpathSync, statSync } from 'node:fs';
import type { HarnessConfig, ToolSurface } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { configFile } from '../support/folders.js';
import { loadConfig } from './profiles/config.js';
import { applyLayers, type ProfileLayer, type ProfileSettings, profileLayers } from './profiles/layers.js';
import type { ProviderSettings } from './resolve-model.js';

/** Each is the flag of that name, and is described by `harness run --help`. */
export interface AgentSettings extends ProfileSettings, ProviderSettings {
  readonly workspace?: string;
  readonly profile?: readonly string[];

  readonly scopeAnnounce?: 'stated' | 'silent';
  readonly surface?: ToolSurface;
  readonly gitignore?: boolean;
  readonly exactWrites?: boolean;
  readonly readSecrets?: boolean;
  readonly hooks?: string;
  readonly mcpProfile?: readonly string[];

  readonly instructionsFile?: string;
  readonly context?: readonly string[];
  readonly projectInstructions?: boolean;
  readonly discovery?: boolean;
  readonly strictContext?: boolean;
  readonly skillsDir?: readonly string[];
  readonly agentsDir?: readonly string[];
  readonly memoryDir?: string;
  readonly outputSchema?: string;

  readonly delegate?: boolean;
  readonly delegateTurns?: number;
  readonly delegateParallel?: number;

  readonly maxInputTokens?: number;
  readonly maxOutputTokens?: number;
  readonly maxOutputTokensPerTurn?: number;
  readonly maxCostMicrounits?: number;
  readonly maxDurationMs?: number;
  readonly maxRepeats?: number;
  readonly repeatsBeforeNotice?: number;
  readonly contextWindow?: number;
  readonly temperature?: number;
  readonly topP?: number;
  readonly effort?: string;
  readonly maxRetries?: number;
  readonly backOffMs?: number;
  readonly idleMs?: number;

  readonly session?: boolean;
  readonly sessionDir?: string;
  readonly resume?: string;
}

export type Warn = (code: string, message: string) => void;

export interface ResolvedSettings {
  /** With the profiles applied. */
  readonly settings: AgentSettings;
  /** A real path. */
  readonly workspace: string;
  readonly config: HarnessConfig;
  readonly layers: readonly ProfileLayer[];
}

export function workspaceOf(named = '.'): string {
  if (statSync(named, { throwIfNoEntry: false })?.isDirectory()) return realpathSync(named);
  const remedy = 'Give --workspace a folder that exists.';
  throw new InputError({ code: 'no-workspace', file: named, cause: 'this is not a folder', remedy });
}

export function resolveSettings(typed: AgentSettings, warn: Warn): ResolvedSettings {
  const workspace = workspaceOf(typed.workspace);
  const config = loadConfig();
  const layers = profileLayers(config, workspace, typed.profile ?? [], warn);
  const settings = applyLayers(layers, typed);
  if (settings.allowProgram?.length && !typed.allowProgram && settings.write === undefined) {
    throw new InputError({
      code: 'programs-without-write',
      file: configFile(),
      cause: 'a profile allows programs, and does not say whether they may write',
      remedy: 'Add write = true, or write = false to keep the workspace read-only.',
    });
  }
  return { settings, workspace, config, layers };
}
