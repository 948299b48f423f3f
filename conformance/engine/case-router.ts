import type { Handler } from '../../schemas/protocol/peer.js';
import type { Finding } from '../chapters/kit/driver.js';
import type { RuntimeFault } from '../chapters/kit/runtime-fault.js';
import type { Script } from '../model/kit/exchange.js';

/** Routes a runtime's requests to their case. A request that arrives after the case has ended breaks LOOP-10. */
export class CaseRouter {
  readonly handlers = new Map<string, Handler>();
  readonly scripts = new Map<number, Script>();
  readonly findings: Finding[] = [];
  /** Set if a run never answered. Its later requests then do not break LOOP-10. */
  allowsLateRequests = false;
  fault: RuntimeFault | undefined;
  #verdict: { fault?: RuntimeFault } = {};

  /** For a protocol fault that concerns this case alone, and may come after its verdict. */
  readonly onFault = (fault: RuntimeFault): void => {
    this.fault ??= fault;
    this.#verdict.fault ??= fault;
  };

  attach<Verdict extends { fault?: RuntimeFault }>(verdict: Verdict): Verdict {
    verdict.fault ??= this.fault;
    this.#verdict = verdict;
    return verdict;
  }

  handlerFor(runId: string): Handler {
    return (method, params) => {
      const handler = this.handlers.get(runId);
      if (handler) return handler(method, params);
      if (method !== 'event') throw new Error(this.#late(`"${method}"`));
    };
  }

  scriptFor(index: number, maxRequests: number | undefined): Script {
    const late = (): string => this.#late('a request to the model');
    return {
      maxRequests,
      reply: (request) =>
        this.scripts.get(index)?.reply(request) ?? { kind: 'rejection', status: 400, message: late() },
      refused: (request) =>
        this.scripts.has(index) ? this.scripts.get(index)?.refused?.(request) : void late(),
      capped: () => this.scripts.get(index)?.capped?.(),
    };
  }

  #late(what: string): string {
    const message = `the runtime sent ${what} after its run had answered`;
    const isNew = !this.findings.some(({ requirement }) => requirement === 'LOOP-10');
    if (isNew && !this.allowsLateRequests) this.findings.push({ requirement: 'LOOP-10', message });
    return message;
  }
}
