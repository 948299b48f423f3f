// A process that takes one order at a time, so that no contender pays for another's heap or start-up.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import { isolatedEnvironment } from '#dist/conformance/targets/protocol/launches.js';

export interface Worker<Order, Answer> {
  ask(order: Order): Promise<Answer>;
  stop(): Promise<void>;
}

export function answerParent<Order>(answer: (order: Order) => unknown): void {
  process.on('message', async (order) => process.send?.(await answer(order as Order)));
  process.on('disconnect', () => process.exit());
  process.send?.('ready');
}

export async function startWorker<Order extends object, Answer>(
  home: string,
  [script = '', ...words]: readonly string[],
): Promise<Worker<Order, Answer>> {
  const child = fork(script, words, {
    env: isolatedEnvironment(home),
    execArgv: ['--expose-gc', '--no-warnings'],
  });
  const exited = once(child, 'exit');
  const next = async (): Promise<Answer> =>
    Promise.race([
      once(child, 'message').then(([answer]) => answer),
      exited.then(() => Promise.reject(new Error(`${[script, ...words].join(' ')} ended early`))),
    ]);
  await next();
  return {
    ask(order) {
      child.send(order);
      return next();
    },
    async stop() {
      child.disconnect();
      await exited;
    },
  };
}
