version: 1
module: loop/functions/price
values:
  rates: &rates { input_usd_per_mtok: 3, cached_input_usd_per_mtok: 0.3, output_usd_per_mtok: 15 }
  card: &card
    models:
      plain: *rates
      caching: { <<: *rates, cache_creation_input_usd_per_mtok: 3.75 }
      odd: { input_usd_per_mtok: 0.499999, cached_input_usd_per_mtok: 1.005, output_usd_per_mtok: 0.5 }
exports:
  ratesOf:
    - { given: [*card, plain], gives: *rates }
    - { given: [*card, constructor], gives: absent }
    - { given: [absent, plain], gives: absent }
  priceOf:
    - { given: [*card, plain, { input_tokens: 1000000, output_tokens: 100000 }], gives: 4500000 }
    - {
        given: [*card, plain, { input_tokens: 1000, cached_input_tokens: 400, output_tokens: 0 }],
        gives: 1920,
      }
    - given:
        [
          *card,
          caching,
          {
            input_tokens: 1000,
            cached_input_tokens: 400,
            cache_creation_input_tokens: 200,
            output_tokens: 10,
          },
        ]
      gives: 2220
    # More cached tokens than input tokens cost nothing less.
    - { given: [*card, plain, { input_tokens: 10, cached_input_tokens: 100, output_tokens: 0 }], gives: 30 }
    # Half rounds up, and 100 × 1.005 is 100.5 although floating point says less.
    - { given: [*card, odd, { input_tokens: 1, output_tokens: 0 }], gives: 0 }
    - { given: [*card, odd, { input_tokens: 0, output_tokens: 1 }], gives: 1 }
    - { given: [*card, odd, { input_tokens: 100, cached_input_tokens: 100, output_tokens: 0 }], gives: 101 }
    - {
        given: [*card, plain, { input_tokens: 10, cache_creation_input_tokens: 1, output_tokens: 0 }],
        gives: null,
      }
    - { given: [*card, other, { input_tokens: 1, output_tokens: 1 }], gives: null }
    - { given: [*card, plain, absent], gives: null }
