// Reads the contents of a Gemini request, and applies the rules that concern one content or part.
import { type Inspection, isObject, type JsonObject } from '../../kit/inspection.js';
import { rules } from './catalogue.js';
import { field, repeated } from './proto-json.js';

export interface PlacedPart {
  readonly part: JsonObject;
  readonly path: string;
}

export interface Content {
  readonly role: 'user' | 'model';
  readonly path: string;
  readonly parts: PlacedPart[];
}

/** Fields that only describe a part's data. */
const METADATA = /^(thought|thought_?signature|video_?metadata|part_?metadata|media_?resolution)$/i;

export const isCall = ({ part }: PlacedPart): boolean => field(part, 'functionCall') !== undefined;
export const isResult = ({ part }: PlacedPart): boolean => field(part, 'functionResponse') !== undefined;

/** Merges neighbouring contents of the model, which the provider reads as one. */
export function readContents(inspection: Inspection, value: unknown): Content[] {
  const given = repeated(inspection, value, 'contents');
  if (given.length === 0) {
    inspection.refuse(
      rules.noContents,
      'contents',
      '* GenerateContentRequest.contents: contents is not specified',
    );
  }
  const contents: Content[] = [];
  given.forEach((content, index) => {
    const path = `contents[${index}]`;
    const named = inspection.string(content.role ?? '', `${path}.role`).toLowerCase();
    // Only newer models are said to refuse `function`.
    if (!['', 'user', 'model', 'function'].includes(named)) {
      inspection.refuse(rules.role, `${path}.role`, 'Please use a valid role: user, model.');
    }
    const parts = repeated(inspection, content.parts, `${path}.parts`, 'WIRE-4').map((part, at) => ({
      part,
      path: `${path}.parts[${at}]`,
    }));
    if (parts.length === 0) {
      inspection.refuse(
        rules.emptyContent,
        path,
        `* GenerateContentRequest.${path}.parts: contents.parts must not be empty.`,
      );
    }
    for (const placed of parts) checkPart(inspection, placed);
    const role = named === 'model' ? 'model' : 'user';
    const last = contents.at(-1);
    if (role === 'model' && last?.role === role) for (const part of parts) last.parts.push(part);
    else contents.push({ role, path, parts });
  });
  return contents;
}

function checkPart(inspection: Inspection, { part, path }: PlacedPart): void {
  const hasData = Object.entries(part).some(([key, value]) => value !== null && !METADATA.test(key));
  // No report shows a part with only a signature being refused.
  if (!hasData && !field(part, 'thoughtSignature')) {
    const message = `* GenerateContentRequest.${path}.data: required oneof field 'data' must have one initialized field`;
    inspection.refuse(rules.emptyPart, path, message);
  }
  inspection.string(part.text ?? '', `${path}.text`, 'WIRE-4');
  inspection.object(field(field(part, 'functionCall'), 'args') ?? {}, `${path}.function_call.args`, 'WIRE-4');
  const result = field(part, 'functionResponse');
  if (result !== undefined) checkResult(inspection, result, `${path}.function_response`);
}

function checkResult(inspection: Inspection, result: unknown, path: string): void {
  if (!field(result, 'name')) {
    inspection.refuse(
      rules.resultName,
      `${path}.name`,
      `* GenerateContentRequest.${path}.name: Name cannot be empty.`,
    );
  }
  const response = field(result, 'response') ?? {};
  if (!isObject(response)) {
    const message = `Invalid JSON payload received. Unknown name "response" at '${path}': Proto field is not repeating, cannot start list.`;
    inspection.refuse(rules.resultNotObject, `${path}.response`, message);
  }
  const media = [field(result, 'parts')]
    .flat()
    .map((part) => field(field(part, 'inlineData') ?? field(part, 'fileData'), 'displayName'));
  const stray = referencesIn(response).find((name) => !media.includes(name));
  if (stray === undefined) return;
  const message = `The referenced name \`${stray}\` in function_response.response does not match to a display_name in the function_response.parts.`;
  inspection.refuse(rules.referenceInResult, `${path}.response`, message);
}

function referencesIn(value: unknown): string[] {
  if (typeof value !== 'object' || value === null) return [];
  return Object.entries(value).flatMap(([key, child]) =>
    key === '$ref' && typeof child === 'string' ? [child] : referencesIn(child),
  );
}
