// Turns a provider, model and credential, as a person names them, into the `model` option of a run.

import type { DialectName, RunEvent, WireName } from '../../schemas/generated/index.js';
import { InputError } from '../../schemas/load/diagnostic.js';
import type { RunOptions } from '../loop/options.js';
import { CREDENTIAL_ADVICE, openCredential } from '../providers/credentials/credential.js';
import { type CredentialSettings, sourceOf } from '../providers/credentials/credential-source.js';
import { readVariable } from '../providers/credentials/environment.js';
import { Secrets } from '../providers/credentials/secrets.js';
import { endpointUrl, isUnencrypted } from '../providers/kit/endpoint-url.js';
import { DEFAULT_WIRE, modelId, type Preset, presetNamed, presetsOf } from '../providers/presets.js';
import { loadConfig } from './profiles/config.js';

export interface ProviderSettings extends CredentialSettings {
  readonly provider?: string;
  readonly model?: string;
  /** Drops the whole preset, so that its key never goes to another host. */
  readonly baseUrl?: string;
  readonly wire?: WireName;
  readonly dialect?: DialectName;
}

export interface Provider {
  readonly model: RunOptions['model'];
  readonly preset?: Preset;
  /** `provider:NAME`, `none`, or a kind and its place, such as `api-key:file`. */
  readonly credentialSource: string;
  /** Renews the token if that is due. */
  renew(): Promise<void>;
}

/** With none named: the built-in preset that has the model, or else the first whose key is in the environment. */
function choosePreset(presets: readonly Preset[], settings: ProviderSettings): Preset {
  if (settings.provider !== undefined) return presetNamed(presets, settings.provider);
  if (sourceOf(settings)) {
    const remedy = 'Say whose it is with --provider or --base-url.';
    throw new InputError({ code: 'no-provider', cause: 'a credential is named, but no provider', remedy });
  }
  const builtIn = presets.filter(({ origin }) => origin !== 'defined');
  const { model } = settings;
  const owner = builtIn.find(
    (preset) => model && Object.values(preset.aliases).includes(modelId(preset, model)),
  );
  const keyed = builtIn.find(
    ({ credential, model }) => model && credential?.from === 'env' && readVariable(credential.place)?.trim(),
  );
  const preset = owner ?? keyed;
  if (preset) return preset;
  throw new InputError({
    code: 'no-credential',
    cause: 'no provider is chosen, and no key was found',
    remedy: `Set OPENAI_API_KEY or ANTHROPIC_API_KEY, or choose a preset with --provider.\n  ${CREDENTIAL_ADVICE}`,
  });
}

export async function openProvider(
  presets: readonly Preset[],
  settings: ProviderSettings,
  secrets: Secrets,
  emit: (event: RunEvent) => void,
): Promise<Provider> {
  const named = sourceOf(settings);
  const preset = settings.baseUrl === undefined ? choosePreset(presets, settings) : undefined;
  if (preset?.baseUrl === '') {
    const remedy = `Give base-url and dialect = "${preset.dialect}" under [providers.${preset.name}] in harness.toml.`;
    throw new InputError({
      code: 'bad-provider',
      cause: `each account of ${preset.name} has its own address`,
      remedy,
    });
  }
  const dialect = settings.dialect ?? preset?.dialect;
  const url = endpointUrl(preset?.baseUrl ?? settings.baseUrl ?? '', 'the base URL');
  const name = settings.model ?? preset?.model;
  if (!name?.trim()) {
    throw new InputError({ code: 'no-model', cause: 'no model is named', remedy: 'Name one with --model.' });
  }
  const source = named ?? preset?.credential;
  if (source && isUnencrypted(url)) {
    emit({ kind: 'warning', code: 'unencrypted', message: `the credential goes to ${url.host} unencrypted` });
  }

  async function renew(): Promise<void> {
    if (named || !preset?.renewal || !source?.pointer) return;
    const { renewIfDue } = await import('../providers/credentials/renewal.js');
    const renewed = await renewIfDue(source.place, source.pointer, preset.renewal, secrets);
    if (renewed)
      emit({ kind: 'credential-renewed', source: source.place, provider: preset.name, ...renewed });
  }

  const presetSource = preset && source ? `provider:${preset.name}` : 'none';
  return {
    model: {
      wire: settings.wire ?? preset?.wire ?? (dialect ? 'openai-chat' : DEFAULT_WIRE),
      ...(dialect && { dialect }),
      base_url: url.href.replace(/\/+$/, ''),
      name: modelId(preset, name),
      credential: source && (await openCredential(source, secrets)),
    },
    preset,
    credentialSource: named ? `${named.kind}:${named.from}` : presetSource,
    renew,
  };
}

/** `provider/model`, or a bare `provider` for its usual model. */
export async function resolveModel(reference: string): Promise<RunOptions['model']> {
  const [provider, ...rest] = reference.split('/');
  const settings = { provider, model: rest.join('/') || undefined };
  const opened = await openProvider(presetsOf(loadConfig()), settings, new Secrets(), () => {});
  await opened.renew();
  return opened.model;
}
