// The model that a session last used, as settings.
import { presetsOf } from '../providers/presets.js';
import { loadConfig } from './profiles/config.js';
import { sessionFolder, sessionPath } from './sessions/folder.js';
import { findSession, readSessionFile } from './sessions/read.js';
import { type AgentSettings, workspaceOf } from './settings.js';

const isSameUrl = (one: string | undefined, other: string | undefined): boolean =>
  one?.replace(/\/+$/, '') === other?.replace(/\/+$/, '');

/** Fills in the resumed session's model and its server, unless the settings name others. */
export function withSessionModel<Settings extends AgentSettings>(typed: Settings): Settings {
  const { resume, provider, baseUrl } = typed;
  if (resume === undefined || typed.session === false) return typed;
  const folder = sessionFolder(typed.sessionDir);
  const id = findSession(folder, resume, workspaceOf(typed.workspace));
  const { header, entries } = readSessionFile(sessionPath(folder, id));
  const presets = presetsOf(loadConfig()).filter((preset) => isSameUrl(preset.baseUrl, header.base_url));
  const isSameServer =
    baseUrl === undefined
      ? provider === undefined || presets.some(({ name }) => name.toLowerCase() === provider.toLowerCase())
      : isSameUrl(baseUrl, header.base_url);
  if (typed.model !== undefined || !isSameServer) return typed;

  const model = entries.findLast((entry) => entry.kind === 'spend')?.model ?? header.model;
  const kept = { ...typed, resume: id, model, wire: typed.wire ?? header.wire };
  if (provider !== undefined || baseUrl !== undefined) return kept;
  const preset = presets.find(({ wire }) => wire === header.wire) ?? presets[0];
  return preset ? { ...kept, provider: preset.name } : { ...kept, baseUrl: header.base_url };
}
