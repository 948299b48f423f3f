// Turns a fixture's sketch into a pack's three files.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { PackAdapter, PackClass, PackSketch } from '../../../schemas/generated/index.js';
import { POLICY_FILE, SKILL_FILE, SURFACE_FILE } from '../../../schemas/packs/pack.js';
import { mapValues } from '../../../spec/kit/define.js';
import { textOf } from '../kit/text.js';

export const PACK_ID = 'sample';
export const CREDENTIAL = 'token';
export const CREDENTIAL_HEADER = 'x-token';
export const SIGNATURE_HEADER = 'x-signature';

function inferredClass({ commands = {}, triggers, binding = 'none' }: PackSketch): PackClass {
  const writes = Object.values(commands).filter(({ access }) => access === 'write');
  if (Object.keys(commands).length === 0) return 'emit-only';
  if (writes.length === 0 && binding === 'none') return 'public-read';
  if (writes.length > 0 && writes.every(({ confirm }) => confirm)) return 'gated-write';
  return triggers ? 'linked-channel' : 'control';
}

export function writePack(folder: string, sketch: PackSketch, adapter: PackAdapter): void {
  const { commands = {}, triggers = {}, binding: mode = 'none', skill = 'Call it.' } = sketch;
  const isProgram = adapter.kind === 'cli';
  const callOf = (name: string): object => (isProgram ? { argv: [] } : { path: `/${name}` });
  const description = 'A sample.';
  const credential = { description, ...(isProgram ? { env: 'TOKEN' } : { header: CREDENTIAL_HEADER }) };
  const signers = Object.values(triggers).flatMap(({ webhook }) => Object(webhook).secret ?? []);
  const credentials = {
    ...Object.fromEntries(signers.map((name) => [name, { description }])),
    [CREDENTIAL]: credential,
  };
  const surface = {
    schema_version: 1,
    id: PACK_ID,
    version: '1.0.0',
    class: sketch.class ?? inferredClass(sketch),
    description,
    adapter: { ...adapter, ...sketch.adapter },
    binding: { mode, ...(mode !== 'none' && { credentials }) },
    commands: mapValues(
      commands,
      (
        {
          access: _access,
          land: _land,
          confirm: _confirm,
          destructive: _destructive,
          rule: _rule,
          input,
          ...call
        },
        name,
      ) => ({
        description,
        ...callOf(name),
        ...(input !== undefined && {
          input: {
            type: 'object',
            properties: input,
            required: Object.keys(input ?? {}).filter((field) => String(call.path).includes(`{${field}}`)),
          },
        }),
        ...call,
      }),
    ),
    triggers: mapValues(triggers, ({ land: _land, rule: _rule, webhook, ...poll }, name) =>
      webhook
        ? { description, webhook: { secret: CREDENTIAL, signature_header: SIGNATURE_HEADER, ...webhook } }
        : { description, poll: { every: '60s', ...callOf(name), ...poll } },
    ),
  };
  const policy = {
    schema_version: 1,
    commands: mapValues(
      commands,
      ({ access = 'read', land = 'private', confirm = false, destructive, rule }) =>
        rule === false ? undefined : { access, land, confirm, destructive },
    ),
    triggers: mapValues(triggers, ({ land = 'private', rule }) => (rule === false ? undefined : { land })),
  };
  const texts = {
    [SURFACE_FILE]: JSON.stringify(surface, null, 2),
    [POLICY_FILE]: JSON.stringify(policy, null, 2),
    [SKILL_FILE]: `---\nname: ${PACK_ID}\ndescription: ${description}\n---\n${textOf(skill)}\n`,
  };
  for (const [name, text] of Object.entries(texts)) {
    writeFileSync(join(folder, name), sketch.windows ? `\uFEFF${text.replaceAll('\n', '\r\n')}` : text);
  }
}
