import type { Risk } from '../../../schemas/generated/index.js';
import type { Tool, ToolContext } from '../../loop/options.js';
import { plainMessageOf } from './workspace.js';

type Field = Readonly<Record<string, unknown>>;

export const text = (description: string, more: Field = {}): Field => ({
  type: 'string',
  description,
  ...more,
});

export const flag = (description: string): Field => ({ type: 'boolean', description });

export const count = (description: string, minimum: number, maximum?: number): Field => ({
  type: 'integer',
  description,
  minimum,
  ...(maximum !== undefined && { maximum }),
});

interface Definition<Input> extends Pick<Tool, 'name' | 'operation' | 'description' | 'risk'> {
  readonly fields: { readonly [Name in keyof Input]: Field };
  readonly required: readonly (keyof Input)[];
  /** Throws the reason to refuse. */
  admit?(input: Input): unknown;
  riskOf?(input: Input): Risk | undefined;
  preview?(input: Input): string | Promise<string>;
  run(input: Input, context: ToolContext): ReturnType<Tool['run']>;
}

/**
 * The loop has checked the input against the schema before any of these is called. An error's message starts
 * with the input's `path`.
 */
export function defineTool<Input extends object>(definition: Definition<Input>): Tool {
  const { fields, required, admit, riskOf, preview, run, ...identity } = definition;
  const explain = ({ path }: Record<string, unknown>, error: unknown): string =>
    typeof path === 'string' ? `${path}: ${plainMessageOf(error)}` : plainMessageOf(error);
  return {
    ...identity,
    mutates: identity.risk !== 'low',
    input_schema: { type: 'object', properties: fields, required, additionalProperties: false },
    riskOf(input) {
      try {
        return riskOf?.(input as Input);
      } catch {
        // The call will fail for the same reason.
        return undefined;
      }
    },
    async admit(input) {
      try {
        await admit?.(input as Input);
        return undefined;
      } catch (error) {
        return explain(input, error);
      }
    },
    ...(preview && {
      async preview(input) {
        try {
          return await preview(input as Input);
        } catch (error) {
          return explain(input, error);
        }
      },
    }),
    async run(input, context) {
      try {
        return await run(input as Input, context);
      } catch (error) {
        return { output: explain(input, error), failed: true };
      }
    },
  };
}
