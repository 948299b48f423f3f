// Imitates another vendor's server: what it refuses besides OpenAI's rules, and what it adds to an answer.
import type { Dialect } from '../../../../spec/dialects/dialects.js';
import type { Answer } from '../../kit/exchange.js';
import { fieldsOf, type Inspection, type JsonObject, objectsIn } from '../../kit/inspection.js';
import { opaqueId } from '../../kit/opaque-id.js';
import { quoted, type Rule, type WireRequirement } from '../../kit/rule.js';
import type { Signer } from '../../kit/signer.js';

const SKIP_VALIDATION = 'skip_thought_signature_validator';

const ruleOf = (name: string, requirement: WireRequirement, remedy: string, source: string): Rule => ({
  id: `dialect/${name}`,
  requirement,
  remedy,
  evidence: quoted(source),
});

const signature = (signer: Signer): string => signer.sign('openai-chat', '');

function isSentBack(field: string, message: JsonObject, signer: Signer): boolean {
  if (field === 'reasoning_content') return typeof message[field] === 'string';
  const [firstCall] = [message.tool_calls].flat();
  const text = JSON.stringify((field === 'extra_content' ? fieldsOf(firstCall) : message)[field] ?? '');
  return text.includes(signature(signer)) || text.includes(SKIP_VALIDATION);
}

export function checkDialect(
  dialect: Dialect,
  body: JsonObject,
  inspection: Inspection,
  signer: Signer,
): void {
  const { title, refuses = [], needsBack, callIds } = dialect;
  const messages = objectsIn(body.messages);
  for (const { field, status, source } of refuses) {
    const index = messages.findIndex((message) => field in message);
    if (index < 0 && !(field in body)) continue;
    const path = index < 0 ? field : `messages[${index}].${field}`;
    const rule = ruleOf('unknown-field', 'WIRE-7', `Leave it out for ${title}.`, source);
    inspection.refuse(rule, path, `${path}: Extra inputs are not permitted`, { status });
  }
  const lastPrompt = messages.findLastIndex(({ role }) => role === 'user');
  messages.forEach((message, index) => {
    if (!Array.isArray(message.tool_calls)) return;
    const path = `messages[${index}]`;
    if (needsBack && index > lastPrompt && !isSentBack(needsBack.field, message, signer)) {
      const rule = ruleOf(
        'dropped-reasoning',
        'WIRE-5',
        `Send ${needsBack.field} back as it came.`,
        needsBack.source,
      );
      inspection.refuse(rule, path, `${path}: \`${needsBack.field}\` must be passed back to the API.`);
    }
    for (const [at, { id }] of message.tool_calls.map(fieldsOf).entries()) {
      if (!callIds || typeof id !== 'string' || (id.length === callIds.length && /^[a-z\d]*$/i.test(id)))
        continue;
      const rule = ruleOf(
        'call-id',
        'WIRE-3',
        `Use ${callIds.length} letters and digits, in the call and in its result.`,
        callIds.source,
      );
      const error = `Tool call id was ${id} but must be a-z, A-Z, 0-9, with a length of ${callIds.length}.`;
      inspection.refuse(rule, `${path}.tool_calls[${at}].id`, error);
    }
  });
}

/** What a dialect puts in an answer beside OpenAI's fields. */
export interface Additions {
  /** Fields of the message, each of which a stream sends as a delta of its own before the text. */
  readonly leading: readonly object[];
  /** Fields of a call, which may replace its id. */
  call(index: number): object;
}

export function additionsOf(
  { reasoningIn, needsBack, callIds, omitsCallIds }: Partial<Dialect>,
  { parts }: Answer,
  signer: Signer,
): Additions {
  const text = parts.map((part) => (part.kind === 'reasoning' && !part.redacted ? part.text : '')).join('');
  const field = needsBack?.field;
  const leading: object[] = [];
  if (reasoningIn === 'content') {
    if (text) leading.push({ content: [{ type: 'thinking', thinking: [{ type: 'text', text }] }] });
  } else if (reasoningIn && (text || field === reasoningIn)) leading.push({ [reasoningIn]: text });
  if (field === 'reasoning_details')
    leading.push({ [field]: [{ type: 'reasoning.encrypted', data: signature(signer), index: 0 }] });
  return {
    leading,
    call: (index) => ({
      ...(callIds && { id: opaqueId().slice(0, callIds.length) }),
      ...(omitsCallIds && { id: '' }),
      ...(field === 'extra_content' &&
        index === 0 && { [field]: { google: { thought_signature: signature(signer) } } }),
    }),
  };
}
