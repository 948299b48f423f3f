// How Codex is started. Every setting is a key of its config.toml.
import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { RunParams } from 'harness-spec/adapter';
import type { ServerCommand } from '../app-server.js';

export function codexCommand({
  model,
  timing = {},
  workspace,
}: Pick<RunParams, 'model' | 'timing' | 'workspace'>): ServerCommand {
  const settings = {
    model: model.name,
    model_provider: 'scripted',
    'model_providers.scripted.name': 'scripted',
    'model_providers.scripted.base_url': model.base_url,
    'model_providers.scripted.wire_api': 'responses',
    'model_providers.scripted.env_key': 'SCRIPTED_API_KEY',
    'model_providers.scripted.request_max_retries': timing.max_retries,
    'model_providers.scripted.stream_max_retries': timing.max_retries,
    'model_providers.scripted.stream_idle_timeout_ms': timing.idle_ms,
    check_for_update_on_startup: false,
    'analytics.enabled': false,
    'feedback.enabled': false,
    'features.plugins': false,
    'features.apps': false,
    'features.shell_snapshot': false,
    // Otherwise each conversation opens with a user message of its own.
    include_environment_context: false,
    // The runner's model has no search to offer.
    web_search: 'disabled',
  };
  const overrides = Object.entries(settings).flatMap(([key, value]) =>
    value === undefined ? [] : ['--config', `${key}=${JSON.stringify(value)}`],
  );
  const home = mkdtempSync(join(tmpdir(), 'codex-'));
  return {
    command: process.execPath,
    args: [fileURLToPath(import.meta.resolve('@openai/codex/bin/codex.js')), 'app-server', ...overrides],
    env: { ...process.env, CODEX_HOME: home, SCRIPTED_API_KEY: model.api_key },
    cwd: workspace ?? home,
  };
}
