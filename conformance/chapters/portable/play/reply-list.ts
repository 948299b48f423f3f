// The replies that are left for one class of request.
import type { RequestPattern, RunParams } from '../../../../schemas/generated/index.js';
import type { Path } from '../../../../schemas/load/explain.js';
import type { ModelRequest } from '../../../model/kit/exchange.js';
import type { Finding } from '../../kit/driver.js';
import { unmet } from '../../kit/expectation.js';
import { requestViews } from '../../loop/judge/request-view.js';
import type { PlacedTurn } from '../case/contents.js';

export function unmetByRequest(
  patterns: RequestPattern = {},
  request: ModelRequest,
  params: RunParams,
  path: Path,
): Finding[] {
  const views = requestViews({ request, at: 0 }, [], params);
  return Object.entries(patterns).flatMap(([key, pattern]) =>
    unmet(pattern, views[key as keyof RequestPattern](), [...path, key]),
  );
}

export class ReplyList {
  readonly #uses = new Map<PlacedTurn, number>();

  constructor(private readonly turns: readonly PlacedTurn[] = []) {}

  /** The first that is left and whose `when` holds. */
  take(request: ModelRequest, params: RunParams): PlacedTurn | undefined {
    const taken = this.turns.find((placed) => {
      const { always, times = 1, when } = placed.turn;
      const isLeft = always || (this.#uses.get(placed) ?? 0) < times;
      return isLeft && unmetByRequest(when, request, params, []).length === 0;
    });
    if (taken) this.#uses.set(taken, (this.#uses.get(taken) ?? 0) + 1);
    return taken;
  }

  /** The first that the runtime had to ask for, and did not. */
  get missed(): PlacedTurn | undefined {
    return this.turns.find((placed) => !placed.turn.optional && !this.#uses.has(placed));
  }
}
