// The provider's part in a case with images and documents: it refuses some, and notes which reach the model.
import type { RunResult } from '../../../../schemas/generated/index.js';
import { isAboutAttachment } from '../../../model/kit/attachment.js';
import type { ModelRequest, Script } from '../../../model/kit/exchange.js';
import { wireDescriptions } from '../../../model/wires/index.js';
import { requestText } from '../../kit/request-class.js';
import type { CaseRecord } from '../case/case-record.js';

/** No wording is demanded. Any text of the runtime's that speaks of such a thing counts, so fixtures avoid these words. */
const MENTION = /image|picture|attach|binary|media|vision|modalit|resource|document|png|jpe?g|pdf/i;

/** A longer text before the prompt is the runtime's description of its environment. */
const MAX_NOTE_LENGTH = 300;

/** What the runtime has written to the model in this run: its prompt and all that follows but the model's own. */
function runtimeTextIn({ history }: ModelRequest, { markers }: CaseRecord): string {
  const texts = history.flatMap((entry) =>
    entry.kind === 'user' || entry.kind === 'result' ? entry.text : [],
  );
  const prompt = texts.findLastIndex((text) =>
    markers.namesIn(text).some((name) => name.startsWith('prompt')),
  );
  // A note may stand just before the prompt, where an image would.
  const before = texts[prompt - 1] ?? '';
  return [before.length < MAX_NOTE_LENGTH ? before : '', ...texts.slice(Math.max(prompt, 0))].join('\n');
}

export function withAttachments(script: Script, record: CaseRecord): Script {
  const { attachments, facts } = record;
  if (!record.given.attachments) return script;

  function noteRefusal(request: ModelRequest, message: string): void {
    facts.push({ kind: 'attachment-refused' });
    const names = attachments.heldBy(request).map(({ name }) => `"${name}"`);
    record.note('runtime', () => `asks the model, with ${names.join(', ') || 'an attachment'}`, request.text);
    record.note('model', () => `answers HTTP 400: ${message}`);
  }

  return {
    maxRequests: script.maxRequests,
    // To pass on a file that the provider then refuses is no fault. What matters is how the conversation goes on.
    refused(request) {
      const [first] = request.violations;
      if (first && request.violations.every(({ rule }) => isAboutAttachment(rule)))
        noteRefusal(request, first.message);
      else script.refused?.(request);
    },
    async reply(request) {
      const held = attachments.heldBy(request);
      if (held.some(({ refused }) => refused)) {
        const message = wireDescriptions[request.wire].refusedImage;
        noteRefusal(request, message);
        return { kind: 'rejection', status: 400, message };
      }
      const reply = await script.reply(request);
      for (const attachment of attachments.quotedIn(requestText(request)))
        facts.push({ kind: 'attachment-as-text', attachment });
      if (!record.conversation().includes(request)) return reply;
      for (const { name } of held) facts.push({ kind: 'attachment-shown', attachment: name });
      return reply;
    },
  };
}

/** Records whether the run's last request, or its output, speaks of an image or a document. */
export function noteMention(record: CaseRecord, result: RunResult | undefined): void {
  if (!record.given.attachments) return;
  const last = record.conversation().at(-1);
  if (MENTION.test(`${last ? runtimeTextIn(last, record) : ''} ${JSON.stringify(result?.output)}`))
    record.facts.push({ kind: 'attachment-mentioned' });
}
