// Asks the person in a chat about a call, and remembers what they allow from now on.
import { setImmediate as nextTurn } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { ApprovalAnswer } from '../../../schemas/generated/index.js';
import { canonicalJson } from '../../../schemas/load/canonical.js';
import type { ApprovalRequest, Approver } from '../../loop/options.js';
import { alwaysRuleOf, callRows, previewOf } from '../terminal/prompt-approver.js';
import { paint } from '../terminal/screen.js';
import { type Block, textBlock } from './blocks.js';
import type { ChatScreen } from './chat-screen.js';
import { prefixOf } from './command-prefix.js';

const ALLOWED: ApprovalAnswer = { decision: 'allow' };

/** A prefix that was allowed without the network does not cover a command that asks for it. */
function prefixRuleOf({ name, arguments: { argv, hosts = [] } }: ApprovalRequest) {
  const prefix = name === 'run' && Array.isArray(argv) ? prefixOf(argv) : undefined;
  return prefix && { key: canonicalJson(['prefix', prefix, hosts]), words: prefix.join(' ') };
}

export class Approvals {
  readonly #alwaysAllowed = new Set<string>();
  readonly #inTurn = pLimit(1);
  /** The calls that the person has seen and allowed, until each ends. */
  readonly #allowed = new Map<string, string>();

  constructor(private readonly screen: ChatScreen) {}

  /** A call may need approval twice, for its risk and for its program. The person is asked once. */
  readonly approver: Approver = (request, signal) => this.#inTurn(() => this.#ask(request, signal));

  /** Whether the person was shown this call, which has now ended. */
  forget(callId: string): boolean {
    return this.#allowed.delete(callId);
  }

  async #ask(request: ApprovalRequest, signal: AbortSignal): Promise<ApprovalAnswer> {
    const [always, prefix] = [alwaysRuleOf(request), prefixRuleOf(request)];
    const call = canonicalJson([request.name, request.arguments]);
    const isAlwaysAllowed = [always, prefix].some((rule) => rule && this.#alwaysAllowed.has(rule.key));
    if (isAlwaysAllowed || this.#allowed.get(request.call_id) === call) return ALLOWED;

    const preview = await previewOf(request);
    const choices = [
      `${paint.bold('Allow?')} [y]es, [N]o, [a]lways ${always.words}, or say what to do instead`,
      prefix && `[p]refix: always for commands that begin with ${paint.bold(prefix.words)}`,
    ].filter(Boolean);
    const block: Block = (width) => [
      ...callRows(request, preview, width),
      ...textBlock(
        choices.join('\n'),
        '  ',
      )(width).map((row, index) => (index === 0 ? paint.yellow('└') + row.slice(1) : row)),
    ];
    // Keys that the terminal already holds must be read before the question can take any.
    await nextTurn();
    await nextTurn();
    const answer = await this.screen.ask(block, signal);

    if (/^a(lways)?$/i.test(answer)) this.#alwaysAllowed.add(always.key);
    else if (prefix && /^p(refix)?$/i.test(answer)) this.#alwaysAllowed.add(prefix.key);
    else if (!/^y(es)?$/i.test(answer)) {
      const reason = /^(no?)?$/i.test(answer) ? 'the person said no' : `the person said: ${answer}`;
      return { decision: 'deny', reason };
    }
    this.#allowed.set(request.call_id, call);
    return ALLOWED;
  }
}
