import type { Usage } from '../../../schemas/generated/index.js';

/** The protocol requires every count. Reasoning is counted with the output. */
const countsOf = (inputTokens: number, cachedInputTokens: number, outputTokens: number): object => ({
  inputTokens,
  cachedInputTokens,
  outputTokens,
  reasoningOutputTokens: 0,
  totalTokens: inputTokens + outputTokens,
});

/** A thread's usage since it was opened. */
export class TokenCounter {
  #input = 0;
  #cached = 0;
  #output = 0;

  constructor(private readonly modelContextWindow: number) {}

  /** Counts one response, and gives the protocol's `tokenUsage`. */
  add({ input_tokens, cached_input_tokens = 0, output_tokens }: Usage): object {
    this.#input += input_tokens;
    this.#cached += cached_input_tokens;
    this.#output += output_tokens;
    return {
      last: countsOf(input_tokens, cached_input_tokens, output_tokens),
      total: countsOf(this.#input, this.#cached, this.#output),
      modelContextWindow: this.modelContextWindow,
    };
  }
}
