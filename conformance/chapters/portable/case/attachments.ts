// The images and documents of one case, and how the runner recognises them in a request.
import type { Attachment, PortableGiven, ScriptedAttachment } from '../../../../schemas/generated/index.js';
import { PDF } from '../../../../schemas/support/media.js';
import type { PortableFact } from '../../../../spec/portable/facts.js';
import type { SentAttachment } from '../../../model/kit/attachment.js';
import type { ModelRequest } from '../../../model/kit/exchange.js';
import { damagedImage, samplePdf, samplePng } from './sample-files.js';

const DEFAULT_SIZE = { width: 96, height: 64 };
/** Scaling rounds each side to whole pixels. */
const PROPORTION_TOLERANCE = 0.05;
/** A piece of the base64 text that lies past the header and is short enough to survive a cut. */
const SAMPLE_RANGE = [56, 96] as const;

type BuiltAttachment = ScriptedAttachment & { readonly name: string; readonly bytes: Buffer };

function proportionOf(image: ScriptedAttachment): number {
  const { width, height } = { ...DEFAULT_SIZE, ...image };
  return width / height;
}

export const haveSameProportions = (one: ScriptedAttachment, other: ScriptedAttachment): boolean =>
  [one, other].every(({ document, damaged }) => !document && !damaged) &&
  Math.abs(proportionOf(one) / proportionOf(other) - 1) < PROPORTION_TOLERANCE;

function bytesOf(written: ScriptedAttachment): Buffer {
  const { document, damaged, width, height } = { ...DEFAULT_SIZE, ...written };
  if (damaged) return damagedImage();
  return document ? samplePdf() : samplePng(width, height);
}

export class Attachments {
  readonly #all: readonly BuiltAttachment[];

  constructor(
    { attachments = {} }: PortableGiven,
    private readonly facts: PortableFact[],
  ) {
    this.#all = Object.entries(attachments).map(([name, written]) => ({
      ...written,
      name,
      bytes: bytesOf(written),
    }));
  }

  /** Those that lie in the workspace. */
  get files(): Record<string, { base64: string }> {
    return Object.fromEntries(
      this.#all.flatMap(({ path, bytes }) => (path ? [[path, { base64: bytes.toString('base64') }]] : [])),
    );
  }

  /** Records that the runtime is given these. */
  give(names: readonly string[] | undefined): Attachment[] | undefined {
    return names
      ?.flatMap((name) => this.#all.filter((made) => made.name === name))
      .map(({ name, bytes, labelled, document }) => {
        this.facts.push({ kind: 'attached', attachment: name });
        return {
          media_type: labelled ?? (document ? PDF : 'image/png'),
          data: bytes.toString('base64'),
          name: `${name}.${document ? 'pdf' : 'png'}`,
        };
      });
  }

  /** Records that the model reads this file, if it is one of these. */
  giveFile(path: unknown): void {
    if (path) this.give(this.#all.filter((made) => made.path === path).map(({ name }) => name));
  }

  heldBy({ attachments = [] }: ModelRequest): BuiltAttachment[] {
    return attachments.flatMap((sent) => this.#identify(sent) ?? []);
  }

  /** The names of those whose base64 is in the text. */
  quotedIn(text: string): string[] {
    return this.#all
      .filter(({ bytes }) => text.includes(bytes.toString('base64').slice(...SAMPLE_RANGE)))
      .map(({ name }) => name);
  }

  /** A runtime may scale or convert an image. The start of a file has the right header, but is no copy. */
  #identify({ bytes, actual }: SentAttachment): BuiltAttachment | undefined {
    return (
      this.#all.find((made) => made.bytes.equals(bytes)) ??
      this.#all.find((made) => actual?.width && haveSameProportions(made, actual) && !isCutShort(made, bytes))
    );
  }
}

const isCutShort = (made: BuiltAttachment, bytes: Buffer): boolean =>
  made.bytes.subarray(0, bytes.length).equals(bytes);
