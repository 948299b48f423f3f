// Checks each exchange against our rules, and keeps the draft.
import type { DialectName, ScriptedTurn } from '../../../schemas/generated/index.js';
import { fixtureText } from '../../authoring/explore/fixture-file.js';
import { isObject, type JsonObject, parseOr } from '../../model/kit/inspection.js';
import { brokenRuleOf, describeBrokenRule } from '../kit/broken-rule.js';
import { type InspectedBody, inspectBody } from '../kit/inspect-body.js';
import { pathOf, targetAtEndOf } from '../kit/paths.js';
import { DraftFixture } from './draft-fixture.js';
import { KeyRemover } from './keys.js';
import type { ProxiedExchange } from './proxy.js';
import { errorMessageOf, recordedTurn } from './recorded-turn.js';

/** Keys are removed from all of it. */
export interface ExchangeSummary {
  readonly number: number;
  readonly summary: string;
  /** The request's body, if our rules and the upstream disagree on it. */
  readonly disputed?: JsonObject;
}

const REFUSAL_STATUSES = [400, 413, 422];
/** Refusals for what no rule can see in a body. Gemini answers a bad key with 400. */
const ACCOUNT_ERROR = /api.?key|credit balance|billing|quota|location is not supported/i;
const STORED_STATE_ERROR =
  /signature|encrypted|redacted_thinking|cannot be modified|not found|without its required/i;

function disagreement(
  { faults, unchecked }: InspectedBody,
  response: ProxiedExchange['response'],
  { overflow }: ScriptedTurn,
): string | undefined {
  if (response.status < 300 && faults.length > 0)
    return `the upstream accepted it, but it breaks ${faults.map(brokenRuleOf).map(describeBrokenRule).join('\n')}`;
  if (faults.length > 0 || overflow || !REFUSAL_STATUSES.includes(response.status)) return undefined;
  const message = errorMessageOf(response);
  if (ACCOUNT_ERROR.test(message) || (unchecked > 0 && STORED_STATE_ERROR.test(message))) return undefined;
  return `it breaks none of our rules, but the upstream refused it: ${message}`;
}

export class Recording {
  readonly #draft = new DraftFixture();
  readonly #keys = new KeyRemover();
  readonly #disagreements: string[] = [];
  #requests = 0;

  constructor(private readonly dialect?: DialectName) {}

  get counts(): { requests: number; disagreements: number } {
    return { requests: this.#requests, disagreements: this.#disagreements.length };
  }

  async add(exchange: ProxiedExchange): Promise<ExchangeSummary> {
    const { request, response } = exchange;
    const number = ++this.#requests;
    this.#keys.learn(exchange);
    const path = pathOf(exchange.path);
    const target = targetAtEndOf(path);
    const summarised = (words: string): ExchangeSummary => ({
      number,
      summary: this.#keys.fromText(
        `request ${number} (${target?.wire ?? path}) got ${response.status}${words}`,
      ),
    });
    const body = parseOr(request.text, undefined);
    if (!target || target.route.counts)
      return summarised(', and is not recorded: it asks no model for a reply');
    if (!isObject(body))
      return summarised(', and is not recorded: its body is compressed, or no JSON object');
    if (response.status >= 300 && response.status < 400)
      return summarised(', and is not recorded: it was redirected');

    const inspected = await inspectBody(target, body, this.dialect);
    const turn = recordedTurn(target.wire, response);
    const [fault] = inspected.faults;
    // The scripted model refuses such a request by itself, and uses up no reply.
    if (fault && REFUSAL_STATUSES.includes(response.status))
      return summarised(`, as our rules say: ${fault.rule}`);
    this.#draft.add(target.wire, inspected.prompt, turn);
    const reason = disagreement(inspected, response, turn);
    if (!reason) return summarised('');
    const disputed = { ...summarised(`. DISAGREEMENT: ${reason}`), disputed: this.#keys.fromValue(body) };
    this.#disagreements.push(disputed.summary);
    return disputed;
  }

  /** Absent until a reply has been recorded. */
  draftText(): string | undefined {
    const fixture = this.#draft.fixture();
    const advice =
      'A recorded draft. Give it an id, a title and requirements, and say in `then` what must hold.';
    const comment = [advice, ...this.#disagreements].map((line) => this.#keys.fromText(line));
    return fixture && fixtureText(this.#keys.fromValue(fixture), comment);
  }
}
