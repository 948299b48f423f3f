import { dirname } from 'node:path';
import type { Model } from '@anthropic-ai/sdk/resources/messages';
import type { ChatModel } from 'openai/resources/shared';
import type {
  DialectName,
  HarnessConfig,
  HarnessProvider,
  HarnessRenewal,
  WireName,
} from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import { suggest } from '../../schemas/load/suggest.js';
import { configFile, pathFrom } from '../support/folders.js';
import { type CredentialSource, sourceOf } from './credentials/credential-source.js';

export interface Preset {
  readonly name: string;
  readonly origin: 'built-in' | 'overridden' | 'defined';
  readonly wire: WireName;
  readonly dialect?: DialectName;
  /** Empty if each account has its own. */
  readonly baseUrl: string;
  readonly model?: string;
  readonly aliases: Readonly<Record<string, string>>;
  readonly credential?: CredentialSource;
  readonly renewal?: HarnessRenewal;
}

export const DEFAULT_WIRE: WireName = 'openai-responses';

/** The ids that an SDK lists, without its "any other string". A pinned id that it drops fails the type check. */
type Listed<Id> = Id extends string ? (string extends Id ? never : Id) : never;

const ORIGINAL_PRESETS: readonly Preset[] = [
  {
    name: 'openai',
    origin: 'built-in',
    wire: 'openai-responses',
    baseUrl: 'https://api.openai.com/v1',
    model: 'sol',
    aliases: { sol: 'gpt-5.6-sol', terra: 'gpt-5.6-terra', luna: 'gpt-5.6-luna' } satisfies Record<
      string,
      ChatModel
    >,
    credential: { kind: 'api-key', from: 'env', place: 'OPENAI_API_KEY' },
  },
  {
    name: 'anthropic',
    origin: 'built-in',
    wire: 'anthropic-messages',
    baseUrl: 'https://api.anthropic.com/v1',
    model: 'opus',
    aliases: {
      opus: 'claude-opus-5-6',
      sonnet: 'claude-sonnet-5-6',
      fable: 'claude-fable-5-2',
      haiku: 'claude-haiku-5-5',
    } satisfies Record<string, Listed<Model>>,
    credential: { kind: 'api-key', from: 'env', place: 'ANTHROPIC_API_KEY' },
  },
];

/** Each speaks Chat Completions in the dialect of its name, and has no usual model. */
const OTHER_SERVERS: Readonly<Record<DialectName, readonly [baseUrl: string, keyVariable?: string]>> = {
  openrouter: ['https://openrouter.ai/api/v1', 'OPENROUTER_API_KEY'],
  ollama: ['http://localhost:11434/v1'],
  'llama-cpp': ['http://localhost:8080/v1'],
  mistral: ['https://api.mistral.ai/v1', 'MISTRAL_API_KEY'],
  deepseek: ['https://api.deepseek.com/v1', 'DEEPSEEK_API_KEY'],
  xai: ['https://api.x.ai/v1', 'XAI_API_KEY'],
  groq: ['https://api.groq.com/openai/v1', 'GROQ_API_KEY'],
  azure: ['', 'AZURE_OPENAI_API_KEY'],
  'gemini-chat': ['https://generativelanguage.googleapis.com/v1beta/openai', 'GEMINI_API_KEY'],
  cerebras: ['https://api.cerebras.ai/v1', 'CEREBRAS_API_KEY'],
};

/** An operator may have defined a provider under one of these names before it was built in. */
const NEWER_PRESETS: readonly Preset[] = [
  {
    name: 'gemini',
    origin: 'built-in',
    wire: 'gemini',
    baseUrl: 'https://generativelanguage.googleapis.com',
    model: 'gemini-3.6-flash',
    aliases: {},
    credential: { kind: 'api-key', from: 'env', place: 'GEMINI_API_KEY' },
  },
  ...Object.entries(OTHER_SERVERS).map(
    ([name, [baseUrl, place]]): Preset => ({
      name,
      origin: 'built-in',
      wire: 'openai-chat',
      dialect: name as DialectName,
      baseUrl,
      aliases: {},
      credential: place ? { kind: 'api-key', from: 'env', place } : undefined,
    }),
  ),
];

function configured(name: string, table: HarnessProvider, base: Preset | undefined): Preset {
  const file = configFile();
  const refuse = (cause: string, remedy: string): InputError =>
    new InputError({ code: 'bad-provider', file, cause: `[providers.${name}] ${cause}`, remedy });
  const path = (written?: string): string | undefined => written && pathFrom(dirname(file), written);
  const baseUrl = table['base-url'] ?? base?.baseUrl;
  if (!baseUrl) throw refuse('has no base-url', 'Add one, such as base-url = "http://localhost:11434/v1".');
  const credential = sourceOf(
    {
      apiKeyEnv: table['api-key-env'],
      apiKeyFile: path(table['api-key-file']),
      apiKeySecret: table['api-key-secret'],
      oauthTokenEnv: table['oauth-token-env'],
      oauthTokenFile: path(table['oauth-token-file']),
      oauthTokenPointer: table['oauth-token-pointer'],
    },
    file,
  );
  if (table.renewal && !(credential?.from === 'file' && credential.pointer)) {
    throw refuse('has a renewal, but no JSON file to renew', 'Add oauth-token-file and oauth-token-pointer.');
  }
  return {
    name: base?.name ?? name,
    origin: base ? 'overridden' : 'defined',
    wire: table.wire ?? (table.dialect && 'openai-chat') ?? base?.wire ?? DEFAULT_WIRE,
    dialect: table.dialect ?? base?.dialect,
    baseUrl,
    model: table.model ?? base?.model,
    aliases: { ...base?.aliases, ...table.aliases },
    credential: credential ?? base?.credential,
    renewal: table.renewal,
  };
}

export function presetsOf({ providers = {} }: HarnessConfig): Preset[] {
  const presets = new Map([...ORIGINAL_PRESETS, ...NEWER_PRESETS].map((preset) => [preset.name, preset]));
  for (const [name, table] of Object.entries(providers)) {
    const base = presets.get(name.toLowerCase());
    // The table may predate the built-in preset of that name, whose key must not go to the table's host.
    const inheritsNothing = base && NEWER_PRESETS.includes(base) && table['base-url'] && !table.dialect;
    presets.set(name.toLowerCase(), configured(name, table, inheritsNothing ? undefined : base));
  }
  return [...presets.values()];
}

export function presetNamed(presets: readonly Preset[], name: string): Preset {
  const preset = presets.find((candidate) => candidate.name.toLowerCase() === name.toLowerCase());
  if (preset) return preset;
  const names = presets.map((candidate) => candidate.name);
  throw new InputError({
    code: 'unknown-provider',
    cause: `there is no provider "${name}"`,
    remedy: suggest(name, names) ?? '`harness providers` lists them.',
  });
}

/** A name that is no alias is a model id already. */
export const modelId = (preset: Preset | undefined, name: string): string =>
  Object.entries(preset?.aliases ?? {}).find(([alias]) => alias.toLowerCase() === name.toLowerCase())?.[1] ??
  name;

/** Every variable that may hold a provider's key, whichever provider is in use. */
export const keyVariables = (presets: readonly Preset[]): string[] =>
  [...ORIGINAL_PRESETS, ...NEWER_PRESETS, ...presets].flatMap(({ credential }) =>
    credential?.from === 'env' ? [credential.place] : [],
  );
