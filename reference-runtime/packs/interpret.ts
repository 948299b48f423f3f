import type { Values } from '../../spec/kit/expression.js';
import { Interpreter, type Performers } from '../loop/interpreter.js';
import type { Settings } from './options.js';

/** Runs a chart to its `answer` effect, and gives that effect. */
export async function interpret<Effects extends { answer: unknown }>(
  settings: Settings,
  chart: string,
  context: Values,
  performers: Performers<Omit<Effects, 'answer'>>,
): Promise<Effects['answer']> {
  const spec = settings.spec ?? (await import('../../spec/charts.js')).spec;
  return new Promise((answer, reject) => {
    const all = { ...performers, answer } as Performers<Effects>;
    new Interpreter(spec, all, reject).begin(chart, context);
  });
}
