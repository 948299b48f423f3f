import { createHmac, randomBytes } from 'node:crypto';
import type { WireName } from '../../../schemas/generated/index.js';
import { fieldsOf, parseOr } from './inspection.js';

export interface Reasoning {
  readonly text: string;
  readonly redacted: boolean;
}

/** Signs reasoning in place of storing it, so that any endpoint of one server can verify it. */
export class Signer {
  private readonly key = randomBytes(32);

  sign(wire: WireName, text: string): string {
    return createHmac('sha256', this.key).update(`${wire}\n`).update(text, 'utf16le').digest('base64');
  }

  /** Stands in for encryption: opaque to a client, and carries its own signature. */
  seal(wire: WireName, { text, redacted }: Reasoning): string {
    const payload = Buffer.from(JSON.stringify({ text, redacted })).toString('base64');
    return this.sign(wire, payload).slice(0, SIGNATURE_LENGTH) + payload;
  }

  unseal(wire: WireName, sealed: string): Reasoning | undefined {
    const payload = sealed.slice(SIGNATURE_LENGTH);
    if (sealed.slice(0, SIGNATURE_LENGTH) !== this.sign(wire, payload).slice(0, SIGNATURE_LENGTH)) return;
    const { text, redacted } = fieldsOf(parseOr(Buffer.from(payload, 'base64').toString(), undefined));
    return typeof text === 'string' ? { text, redacted: redacted === true } : undefined;
  }
}

/** Leaves out the padding, so that a sealed value is one valid base64 text. */
const SIGNATURE_LENGTH = 40;
