// What each placeholder of a manifest stands for.
import { dirname, join, resolve } from 'node:path';
import type { Manifest, RunParams } from '../../../schemas/generated/index.js';
import { placeholdersIn, textsIn, type Values } from '../../chapters/kit/template.js';
import { withoutVersion } from '../../model/kit/base-url.js';

export interface RunPlaces {
  readonly home: string;
  readonly workspace: string;
  readonly mcp_url: string;
  readonly mcp_script: string;
  /** Every MCP server of the run, in the `mcpServers` form that many agents read from a file. */
  readonly mcp_servers: Readonly<Record<string, object>>;
}

export const TEMPLATE_FIELDS = ['command', 'follow_up', 'stdin', 'env', 'files', 'session_meta'] as const;

/** Large enough that no case but those about compaction comes near it. */
const DEFAULT_CONTEXT_WINDOW = 200_000;

const RUN_PLACEHOLDERS = {
  prompt: ({ input }) => input,
  instructions: ({ instructions }) => instructions,
  model: ({ model }) => model.name,
  wire: ({ model }) => model.wire,
  base_url: ({ model }) => model.base_url,
  root_url: ({ model }) => withoutVersion(model.base_url),
  api_key: ({ model }) => model.api_key,
  max_turns: ({ limits }) => limits?.max_turns,
  max_retries: ({ timing }) => timing?.max_retries,
  idle_ms: ({ timing }) => timing?.idle_ms,
  context_window: ({ context_window }) => context_window ?? DEFAULT_CONTEXT_WINDOW,
  home: (_, { home }) => home,
  workspace: (_, { workspace }) => workspace,
  mcp_url: (_, { mcp_url }) => mcp_url,
  mcp_script: (_, { mcp_script }) => mcp_script,
  mcp_servers: (_, { mcp_servers }) => mcp_servers,
} satisfies Record<string, (params: RunParams, places: RunPlaces) => Values[string]>;

export interface ManifestPlaces {
  readonly file: string;
  /** The folder whose node_modules holds the agent. By default, the manifest's. */
  readonly packages?: string;
  /** A folder that all cases share, and that is kept from one run of the suite to the next. */
  readonly cache?: string;
}

export const packageFileOf = (name: string, { file, packages = dirname(file) }: ManifestPlaces): string =>
  join(packages, 'node_modules', name, 'package.json');

/** The placeholders whose values are known before any run. */
export function fixedValues({ file, packages, cache }: ManifestPlaces): Values {
  const here = dirname(resolve(file));
  return {
    here,
    packages: packages ?? here,
    cache,
    node: process.execPath,
    platform: process.platform,
    arch: process.arch,
  };
}

export function runValues({ per_wire = {} }: Manifest, params: RunParams, places: RunPlaces): Values {
  return Object.fromEntries([
    ...Object.entries(RUN_PLACEHOLDERS).map(([name, read]) => [name, read(params, places)]),
    ...Object.entries(params.settings ?? {}).map(([name, value]) => [`settings.${name}`, value]),
    ...Object.entries(per_wire).map(([name, values]) => [`per_wire.${name}`, values[params.model.wire]]),
  ]);
}

export const FIXED_PLACEHOLDERS: readonly string[] = Object.keys(fixedValues({ file: '.' }));

export function knownPlaceholders(manifest: Manifest): string[] {
  const { per_wire = {} } = manifest;
  return [
    ...[...usedPlaceholders(manifest)].filter((name) => name.startsWith('settings.')),
    ...Object.keys(RUN_PLACEHOLDERS),
    ...FIXED_PLACEHOLDERS,
    ...Object.keys(per_wire).map((name) => `per_wire.${name}`),
  ];
}

export function usedPlaceholders(manifest: Manifest): Set<string> {
  const texts = TEMPLATE_FIELDS.flatMap((field) => [...textsIn(manifest[field], [])]);
  return new Set(texts.flatMap(({ text }) => placeholdersIn(text)));
}

export function usesMcpPlaceholder(manifest: Manifest): boolean {
  const used = usedPlaceholders(manifest);
  return ['mcp_url', 'mcp_script', 'mcp_servers'].some((name) => used.has(name));
}
