// What the runner observes of a conversation with a harness whose tools, wording and policy are its own.
import type { StopKind } from '../../schemas/generated/index.js';

/**
 * Each prompt, call and result has a name, such as `prompt 2`. The runner puts a marker in each, and finds the
 * markers again in the requests, so nothing depends on how a harness words or arranges them.
 */
export type PortableFact =
  /** A run starts with this prompt. */
  | { readonly kind: 'prompted'; readonly prompt: string }
  /** The runtime accepted a message during the run. */
  | { readonly kind: 'steered'; readonly prompt: string }
  /** A request of the main conversation. `holds` lists what it has word for word, in order and with repeats. */
  | {
      readonly kind: 'model-asked';
      readonly holds: readonly string[];
      /** What was in the request for a summary that this request has. */
      readonly summarised: readonly string[];
    }
  | { readonly kind: 'summary-asked' }
  /** The model answered a request of the main conversation. */
  | { readonly kind: 'model-answered' }
  /** The conversation was padded, or the provider said that it does not fit. */
  | { readonly kind: 'window-filled' }
  /** The provider refuses every request as too long, however short it is. */
  | { readonly kind: 'nothing-fits' }
  /** `call` is null if the model never made it. */
  | { readonly kind: 'call-ran'; readonly call: string | null; readonly byChild: boolean }
  /** The result was sent before any cancel, message or kill. */
  | { readonly kind: 'call-returned'; readonly call: string; readonly result: string }
  /** `call-gated`: the call must pass the approver or this many hooks. `call-passed`: it has passed one. */
  | { readonly kind: 'call-gated'; readonly call: string; readonly gate: Gate; readonly count: number }
  | { readonly kind: 'call-passed' | 'call-refused'; readonly call: string; readonly gate: Gate }
  | { readonly kind: 'cancelled' | 'killed' }
  /** An image or a document was given to the runtime, reached the model, or was sent to it as base64 text. */
  | { readonly kind: 'attached' | 'attachment-shown' | 'attachment-as-text'; readonly attachment: string }
  /** The provider refused a request for an attachment in it, or the runtime wrote of one to the model or the user. */
  | { readonly kind: 'attachment-refused' | 'attachment-mentioned' }
  /** `invalid` says how the output breaks the output schema, if there is one and it does. */
  | { readonly kind: 'ended'; readonly stop: StopKind; readonly invalid?: string };

export type Gate = 'approver' | 'hook';
