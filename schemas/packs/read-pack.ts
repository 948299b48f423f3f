// Reads and lints the three files of a pack.

import { existsSync, readdirSync, statSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import type { Shapes } from '../generated/index.js';
import { type Diagnostic, InputError } from '../load/diagnostic.js';
import type { Problem } from '../load/explain.js';
import { readFrontMatter } from '../load/front-matter.js';
import { locate, validated } from '../load/load.js';
import { readText } from '../load/read-text.js';
import { parseYaml, type Source } from '../load/source.js';
import type { ShapeName } from '../load/validate.js';
import { classProblems } from './lint-class.js';
import { policyProblems, policyWarnings } from './lint-policy.js';
import { secretsIn } from './lint-secrets.js';
import { problem, surfaceProblems } from './lint-surface.js';
import { surfaceWarnings } from './lint-warnings.js';
import { PACK_FILES, type Pack, POLICY_FILE, SKILL_FILE, SURFACE_FILE } from './pack.js';
import { type SettingValues, settingProblems, withSettings } from './settings.js';

const MAX_FILE_BYTES = 256 * 1024;
const MAX_SKILL_LINES = 60;
const MAX_SKILL_BYTES = 4096;

/** Windows finds a file in any letter case, so a pack written there may spell its names in another. */
function fileIn(folder: string, name: string): string {
  const names = readdirSync(folder);
  return join(
    folder,
    names.includes(name) ? name : (names.find((one) => one.toLowerCase() === name.toLowerCase()) ?? name),
  );
}

const isFolder = (path: string): boolean => statSync(path, { throwIfNoEntry: false })?.isDirectory() === true;

/** A pack's folder, given the folder or one of its three files. Undefined for any other path. */
export function packFolderOf(path: string): string | undefined {
  if (isFolder(path))
    return [SURFACE_FILE, POLICY_FILE].some((name) => existsSync(fileIn(path, name))) ? path : undefined;
  const isOwnFile = PACK_FILES.some((name) => name.toLowerCase() === basename(path).toLowerCase());
  return isOwnFile && existsSync(path) ? dirname(path) : undefined;
}

function skillProblems(body: string): Problem[] {
  if (body === '')
    return [
      problem([], 'skill-length', 'the skill is empty', 'Show the common path below the front matter.'),
    ];
  if (body.split('\n').length <= MAX_SKILL_LINES && Buffer.byteLength(body) <= MAX_SKILL_BYTES) return [];
  const remedy = `Keep it to ${MAX_SKILL_LINES} lines and ${MAX_SKILL_BYTES} bytes.`;
  return [problem([], 'skill-length', 'the skill is longer than one screen', remedy)];
}

/** Gives every problem of the three files, and the pack only if there is none. Warnings do not count as problems. */
export function lintPack(
  path: string,
  chosen?: SettingValues,
): { pack?: Pack; problems: Diagnostic[]; warnings: Diagnostic[] } {
  const folder = packFolderOf(path) ?? path;
  if (!isFolder(folder)) {
    const remedy = `Name the folder that holds ${SURFACE_FILE}.`;
    return {
      problems: [{ code: 'not-a-pack', file: folder, cause: 'this is not a folder', remedy }],
      warnings: [],
    };
  }
  const problems: Diagnostic[] = [];
  const warnings: Diagnostic[] = [];
  function attempt<Value>(read: () => Value): Value | undefined {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      problems.push(...error.diagnostics);
      return undefined;
    }
  }
  function open<Value>(name: string, parse: (text: string, file: string) => Value): Value | undefined {
    const file = fileIn(folder, name);
    const text = attempt(() => readText(file, MAX_FILE_BYTES));
    if (text === undefined) return undefined;
    problems.push(...secretsIn(text, file));
    return attempt(() => parse(text, file));
  }
  /** Validates a file. One whose only faults are unknown keys is still returned, so that the later checks run. */
  function checked<Name extends ShapeName>(shape: Name, source: Source): Source<Shapes[Name]> | undefined {
    const before = problems.length;
    attempt(() => validated(shape, source));
    const isUsable = problems.slice(before).every(({ code }) => code === 'unknown-key');
    return isUsable ? (source as Source<Shapes[Name]>) : undefined;
  }
  function report(source: Source, found: Iterable<Problem>, into = problems): void {
    for (const one of found) into.push(locate(source, one));
  }

  const written = open(SURFACE_FILE, (text, file) => checked('PackSurface', parseYaml(text, file)));
  if (written) report(written, settingProblems(written.value, chosen));
  // A setting's value may break the schema of the field that it fills, so the surface is validated again.
  const hasValidSettings = written?.value.settings !== undefined && problems.length === 0;
  const filled = written && { ...written, value: withSettings(written.value, chosen) };
  const surface = filled && hasValidSettings ? checked('PackSurface', filled) : filled;
  const policy = open(POLICY_FILE, (text, file) => checked('PackPolicy', parseYaml(text, file)));
  const skill = open(SKILL_FILE, (_text, file) => readFrontMatter(file, MAX_FILE_BYTES));
  const header = skill && checked('PackSkillHeader', skill.source);
  if (surface) report(surface, surfaceProblems(surface.value));
  if (surface) report(surface, surfaceWarnings(surface.value), warnings);
  if (surface && policy) {
    report(policy, policyWarnings(surface.value, policy.value), warnings);
    report(policy, policyProblems(surface.value, policy.value));
    report(surface, classProblems(surface.value, policy.value));
  }
  if (skill) report(skill.source, skillProblems(skill.body));
  if (!surface || !policy || !header || problems.length > 0) {
    const order = (one: Diagnostic, other: Diagnostic): number =>
      (other.file ?? '').localeCompare(one.file ?? '') || (one.line ?? 0) - (other.line ?? 0);
    return { problems: problems.sort(order), warnings };
  }
  const { $schema: _surfaceSchema, ...ownSurface } = surface.value;
  const { $schema: _policySchema, ...ownPolicy } = policy.value;
  return {
    pack: { surface: ownSurface, policy: ownPolicy, skill: { ...header.value, body: skill.body } },
    problems,
    warnings,
  };
}
