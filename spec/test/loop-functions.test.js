import fc from 'fast-check';
import t from 'tap';
import {
  backOffMs,
  bytesToFree,
  fullAt,
  leftUnder,
  shareOf,
} from '#dist/spec/loop/functions/calculations.js';
import { childSetup } from '#dist/spec/loop/functions/child-setup.js';
import { offerOf, targetOf } from '#dist/spec/loop/functions/offer.js';
import { priceOf } from '#dist/spec/loop/functions/price.js';
import { holds } from './holds.js';

const count = fc.nat(1_000_000);
const ceiling = fc.option(count);
/** Past 13 retries every back-off is at its cap, so small counts are drawn as often as large ones. */
const retryCount = fc.oneof(fc.nat(13), fc.nat(2000));

holds(
  t,
  'without a Retry-After, a back-off never shrinks and stays within 8 s',
  fc.nat(8000),
  retryCount,
  (first, retries) => {
    const [now, next] = [retries, retries + 1].map((made) => backOffMs(first + 1, made, null));
    return now <= next && next <= 8000;
  },
);
holds(
  t,
  'a back-off is at least as long as a Retry-After of up to ten minutes',
  fc.nat(600_000),
  (asked) => backOffMs(500, 0, asked) >= asked,
);
holds(
  t,
  'a full window always has something to free',
  fc.option(fc.integer({ min: 10, max: 2_000_000 })),
  (window) => bytesToFree(window, fullAt(window)) > 0,
);
holds(t, 'what is left lies between zero and the ceiling', count, ceiling, (most, total) => {
  const left = leftUnder(most, total);
  return left >= 0 && left <= most;
});
holds(
  t,
  "the children's shares together never exceed what is left",
  fc.record({
    max_turns: ceiling,
    max_input_tokens: ceiling,
    max_output_tokens: ceiling,
    max_cost_micro_usd: ceiling,
  }),
  fc.integer({ min: 1, max: 9 }),
  (left, children) => {
    const share = shareOf(left, children, 20);
    return Object.entries(left).every(
      ([name, most]) => most === null || (share[name] !== null && share[name] * children <= most),
    );
  },
);

const cents = fc.nat(10_000);
const cardOf = (input, cached, output) => ({
  models: {
    m: {
      input_usd_per_mtok: input / 100,
      cached_input_usd_per_mtok: cached / 100,
      output_usd_per_mtok: output / 100,
    },
  },
});
holds(
  t,
  'with rates in whole cents, a price is the exact sum, rounded half up',
  cents,
  cents,
  cents,
  count,
  count,
  count,
  (input, cached, output, fresh, read, written) => {
    const usage = { input_tokens: fresh + read, cached_input_tokens: read, output_tokens: written };
    const hundredths = fresh * input + read * cached + written * output;
    return priceOf(cardOf(input, cached, output), 'm', usage) === Math.floor((hundredths + 50) / 100);
  },
);
holds(
  t,
  'a model that the card lacks has no price',
  fc.constantFrom('other', 'constructor', '__proto__'),
  (name) => priceOf(cardOf(1, 1, 1), name, { input_tokens: 1, output_tokens: 1 }) === null,
);

const names = fc.subarray(['read', 'write', 'deploy']);
const toolsOf = (named) => named.map((name) => ({ name }));
holds(
  t,
  "behind the verbs no host's tool is offered, and tool_invoke reaches each",
  names,
  fc.dictionary(fc.string(), fc.nat()),
  (named, input) => {
    const setup = { tools: toolsOf(named), surface: 'verbs' };
    const reaches = (name) => {
      const target = targetOf(setup, {
        name: 'tool_invoke',
        arguments: JSON.stringify({ name, arguments: input }),
      });
      return target.tool?.name === name && target.arguments === JSON.stringify(input);
    };
    return offerOf(setup).offered.every(({ name }) => !named.includes(name)) && named.every(reaches);
  },
);
holds(
  t,
  'a child can call only what both its parent and its agent have, and cannot delegate',
  names,
  names,
  (ofParent, ofAgent) => {
    const parent = {
      model: { name: 'm' },
      tools: toolsOf(ofParent),
      delegate: {},
      output_schema: { type: 'object' },
    };
    const { callable } = offerOf(childSetup(parent, { name: 'a', tools: ofAgent }));
    return (
      callable.map(({ name }) => name).join() === ofParent.filter((name) => ofAgent.includes(name)).join()
    );
  },
);
