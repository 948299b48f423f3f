import type { Values } from '../../spec/kit/expression.js';
import { type EffectHandlers, Interpreter } from '../loop/interpreter.js';
import type { Settings } from './options.js';

/** Runs a chart to its `answer` effect, and gives that effect. */
export async function interpret<Effects extends { answer: unknown }>(
  settings: Settings,
  chart: string,
  context: Values,
  handlers: EffectHandlers<Omit<Effects, 'answer'>>,
): Promise<Effects['answer']> {
  const spec = settings.spec ?? (await import('../../spec/charts.js')).spec;
  return new Promise((answer, reject) => {
    const all = { ...handlers, answer } as EffectHandlers<Effects>;
    new Interpreter(spec, all, reject).begin(chart, context);
  });
}
